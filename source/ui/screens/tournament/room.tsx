import { sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { RoomView } from '../../../state/app/room';
import { boardHolding, nextGame } from '../../../state/tournament/boards';
import type { TournamentRecord } from '../../../state/tournament/record';
import { isOver, tournamentView } from '../../../state/tournament/view';
import { useArea, useLook } from '../../display';
import { Board } from './board';
import { GamesColumn } from './games-column';
import { LastGamePane } from './last-game-pane';
import { tournamentLayout } from './layout';
import { Ending } from './side-panes';
import { bannersFor, TableBanners } from './table-banners';

/** A tournament for the room to watch. It knows only the record, and shows no code and no keys. */
export function TournamentRoom({
  record,
  afterword,
}: RoomView & { record: TournamentRecord }): ReactNode {
  const view = tournamentView(record);
  const { width, height } = useArea();
  const banners = bannersFor(view, { width, height }, useLook());
  const below = { width, height: height - sumBy(banners, ({ size }) => size.height) };
  const { side, board, lastGame } = tournamentLayout(below, record, afterword);
  const game = nextGame(view);
  return (
    <Box flexWrap="wrap" width={width}>
      <TableBanners banners={banners} />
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
      {lastGame && <LastGamePane record={record} afterword={afterword} size={lastGame} />}
    </Box>
  );
}
