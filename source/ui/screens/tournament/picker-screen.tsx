import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { pickerItems } from '../../../state/tournament/corrections';
import { tournamentProgress } from '../../../state/tournament/view';
import { List } from '../../components/list';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { useArea } from '../../display';
import { useStore } from '../../store';

const QUESTIONS = {
  result: 'Which result is wrong?',
  name: 'Whose name is wrong?',
  bye: 'Whose bye does the latecomer take?',
};

export function PickerScreen({ screen }: { screen: ScreenOf<'picker'> }): ReactNode {
  const record = recordOf(useStore().state, 'tournament');
  const items = pickerItems(record, screen.subject);
  return (
    <GamePage status={tournamentProgress(record)}>
      <Pane {...useArea()} title={QUESTIONS[screen.subject]}>
        <List count={items.length} index={screen.index} row={(index) => items[index]!.label} />
      </Pane>
    </GamePage>
  );
}
