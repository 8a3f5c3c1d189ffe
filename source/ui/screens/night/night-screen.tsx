import type { ReactNode } from 'react';
import type { NightRecord } from '../../../state/night/record';
import { nightProgress, nightView, writeRanges } from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { BoardPane } from '../../components/board-pane';
import { GamePage } from '../../components/page';
import { useArea } from '../../display';
import { useStore } from '../../store';
import { CallPane } from './call-pane';
import { nightLayout } from './layout';
import { StagePane } from './stage-pane';
import { Summary } from './summary';

export function nightStatus(record: NightRecord): string {
  return (
    nightProgress(record) + (record.setup.pack === undefined ? '' : ` · pack ${record.setup.pack}`)
  );
}

export function NightScreen({ screen }: { screen: ScreenOf<'night'> }): ReactNode {
  const record = recordOf(useStore().state, 'night');
  const view = nightView(record);
  const layout = nightLayout(useArea());
  const caption = [
    view.inPlay && `cards ${writeRanges(view.inPlay)}`,
    view.seal && `seal ${view.seal}`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <GamePage status={nightStatus(record)}>
      {view.isOver ? (
        <Summary record={record} scroll={screen.scroll} />
      ) : (
        <>
          <CallPane record={record} screen={screen} size={layout.ball} />
          <StagePane record={record} size={layout.pattern} />
          {layout.board && (
            <BoardPane balls={view.game.balls} size={layout.board} caption={caption} />
          )}
        </>
      )}
    </GamePage>
  );
}
