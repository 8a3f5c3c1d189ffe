import { Box } from 'ink';
import type { ReactNode } from 'react';
import { showsResults } from '../../../state/bingo/reducer';
import { bingoView } from '../../../state/bingo/view';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { BoardPane } from '../../components/board-pane';
import { GamePage } from '../../components/page';
import { useArea } from '../../display';
import { SMALLEST_BOARD } from '../../drawing/balls';
import { useStore } from '../../store';
import { CardTable } from './card-table';
import { bingoLayout } from './layout';
import { Results } from './results';
import { BallPane, StandingsPane } from './side-panes';
import { WinLog } from './win-log';

export function BingoScreen({ screen }: { screen: ScreenOf<'bingo'> }): ReactNode {
  const record = recordOf(useStore().state, 'bingo');
  const body = useArea();
  if (showsResults(record, screen)) return <Results scroll={screen.scroll} />;

  const view = bingoView(record);
  const layout = bingoLayout(body, view.cardCount);
  const { games, winsPerGame } = record.setup;
  const boardTakesAll = screen.showsBoard && layout.table.width < SMALLEST_BOARD.width + 2;
  return (
    <GamePage
      status={`Game ${view.game} of ${games} · ball ${view.balls.length} · ${view.wins} of ${winsPerGame} wins`}
    >
      {screen.showsBoard ? (
        <BoardPane
          balls={view.balls}
          size={boardTakesAll ? { ...layout.table, width: body.width } : layout.table}
        />
      ) : (
        <CardTable record={record} screen={screen} layout={layout} />
      )}
      {!boardTakesAll && (
        <Box flexDirection="column">
          <BallPane view={view} size={layout.ball} />
          {layout.standings.height > 0 && <StandingsPane record={record} size={layout.standings} />}
        </Box>
      )}
      <WinLog record={record} screen={screen} layout={layout} />
      {layout.board && <BoardPane balls={view.balls} size={layout.board} />}
    </GamePage>
  );
}
