import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { candidatesFor, WHICH_ONE } from '../../../state/tournament/amendments';
import { tournamentProgress } from '../../../state/tournament/view';
import { List } from '../../components/list';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { useArea } from '../../display';
import { useStore } from '../../store';

export function PickerScreen({ screen }: { screen: ScreenOf<'picker'> }): ReactNode {
  const record = recordOf(useStore().state, 'tournament');
  const candidates = candidatesFor(record, screen.subject);
  return (
    <GamePage status={tournamentProgress(record)}>
      <Pane {...useArea()} title={WHICH_ONE[screen.subject]}>
        <List
          count={candidates.length}
          index={screen.index}
          row={(index) => candidates[index]!.label}
        />
      </Pane>
    </GamePage>
  );
}
