import { Box } from 'ink';
import type { ReactNode } from 'react';
import { boardHolding, nextGame } from '../../../state/tournament/boards';
import type { TournamentRecord } from '../../../state/tournament/record';
import { isOver, tournamentView } from '../../../state/tournament/view';
import { useArea } from '../../display';
import { Board } from './board';
import { GamesColumn } from './games-column';
import { LastGamePane } from './last-game-pane';
import { tournamentLayout } from './layout';
import { Ending } from './side-panes';

/** A tournament for the room to watch. It knows only the record, and shows no code and no keys. */
export function TournamentRoom({ record }: { record: TournamentRecord }): ReactNode {
  const view = tournamentView(record);
  const { side, board, lastGame } = tournamentLayout(useArea(), record);
  const game = nextGame(view);
  return (
    <Box flexWrap="wrap" width={side.width + board.width}>
      {isOver(view) ? (
        <Ending view={view} scroll={0} size={side} />
      ) : (
        <GamesColumn record={record} size={side} />
      )}
      <Board
        view={view}
        board={boardHolding(view, game)}
        focus={{ game, isMarked: false }}
        size={board}
        crowns
      />
      {lastGame && <LastGamePane record={record} size={lastGame} />}
    </Box>
  );
}
