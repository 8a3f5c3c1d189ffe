import type { ReactNode } from 'react';
import { progressOf } from '../../../state/games/games';
import { candidatesFor, PICKINGS } from '../../../state/tournament/picker';
import { chosen, List } from '../../components/list';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';

export function PickerScreen({ screen }: ScreenProps<'picker'>): ReactNode {
  const record = useRecord('tournament');
  const candidates = candidatesFor(record, screen);
  return (
    <GamePage status={progressOf(record)}>
      <Pane {...useArea()} title={PICKINGS[screen.amendment].title}>
        <List
          count={candidates.length}
          index={screen.index}
          row={(index, isChosen) => {
            const { label, note } = candidates[index]!;
            return (
              <Line {...chosen(isChosen)}>
                {label}
                {note && <Muted> · {note}</Muted>}
              </Line>
            );
          }}
          onSelect={() => ({ screen: 'picker', type: 'pick-candidate' })}
        />
      </Pane>
    </GamePage>
  );
}
