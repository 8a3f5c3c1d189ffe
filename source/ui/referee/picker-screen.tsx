import type { ReactNode } from 'react';
import { progressOf } from '../../state/games/games';
import { candidatesFor, PICKINGS } from '../../state/referee/picker';
import { chosen, List } from '../components/list';
import { GamePage } from '../components/page';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { useArea } from '../display';
import { type ScreenProps, useRecord } from '../store';

export function PickerScreen({ screen }: ScreenProps<'picker'>): ReactNode {
  const record = useRecord('tournament');
  const candidates = candidatesFor(record, screen);
  return (
    <GamePage status={progressOf(record)}>
      <Pane
        {...useArea()}
        title={PICKINGS[screen.amendment].title}
        caption={`Find a name: ${screen.typed}_`}
      >
        {candidates.length === 0 && (
          <Muted>{'  '}Nobody here has that name. For a newcomer, press Esc and then l.</Muted>
        )}
        <List
          items={candidates}
          labelOf={({ label }) => label}
          index={screen.index}
          row={({ label, note }, isChosen) => (
            <Line {...chosen(isChosen)}>
              {label}
              {note && <Muted> · {note}</Muted>}
            </Line>
          )}
          onSelect={() => ({ screen: 'picker', type: 'pick-candidate' })}
        />
      </Pane>
    </GamePage>
  );
}
