import { sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { RoomView } from '../../../state/app/room';
import { boardHolding, type BoardView, nextGame } from '../../../state/tournament/boards';
import { type Choice, namesIn } from '../../../state/tournament/game-view';
import { gamesToPlay } from '../../../state/tournament/queue';
import type { PublicTournament } from '../../../state/tournament/record';
import { isOver, tournamentView } from '../../../state/tournament/view';
import { describeChoice } from '../../../state/tournament/words';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { insideBorder, useArea, useLook } from '../../display';
import { bigText } from '../../drawing/lettering';
import { colors } from '../../theme';
import { Board, boardHeight } from './board';
import { GamesColumn } from './games-column';
import { tournamentLayout } from './layout';
import { Panes } from './panes';
import { Ending } from './side-panes';

type Props = Pick<RoomView, 'afterword'> & { record: PublicTournament };

/** What the list of games and the standings need below the banners. */
const ROWS_BELOW_BANNERS = 20;
const TALLEST_BANNER = 9;

/** A tournament for the room to watch, with a banner for each table in use if all fit in large letters. */
export function TournamentRoom({ record, afterword }: Props): ReactNode {
  const view = tournamentView(record);
  const { width, height } = useArea();
  const look = useLook();
  const { playing } = gamesToPlay(view);
  const game = nextGame(view);
  const board = boardHolding(view, game);
  const boardWidth = tournamentLayout({ width, height }, record, afterword).board.width;
  const wanted = sumBy(board === 'tables' ? [board] : view.trees, (each: BoardView) =>
    boardHeight(view, each, boardWidth),
  );
  // Banners give way to tables or brackets that can be shown whole.
  const kept =
    wanted > height && view.trees.length < 2
      ? ROWS_BELOW_BANNERS
      : Math.max(ROWS_BELOW_BANNERS, wanted);
  const share = Math.floor((height - kept) / Math.max(1, playing.length));
  const banner = { width, height: Math.min(TALLEST_BANNER, share) };
  const textOf = ({ game }: Choice): string => namesIn(game, view.names).join(' - ');
  const fits = (choice: Choice): boolean =>
    bigText(textOf(choice), insideBorder(banner), look).length > 0;
  const bannered = playing.every(fits) ? playing : [];
  const below = { width, height: height - bannered.length * banner.height };
  const layout = tournamentLayout(below, record, afterword);
  return (
    <Box flexWrap="wrap" width={width}>
      {bannered.map((choice) => (
        <Pane
          key={choice.table}
          {...banner}
          title={describeChoice(choice, view)}
          tone="accent"
          isCentred
        >
          <BigText text={textOf(choice)} area={insideBorder(banner)} color={colors.accent} />
        </Pane>
      ))}
      <Panes
        record={record}
        afterword={afterword}
        layout={layout}
        board={
          <Board
            view={view}
            board={board}
            focus={{ game, isMarked: false, showsSeeds: false }}
            size={layout.board}
            favoursChampion
            keepsBothBrackets
          />
        }
      >
        {isOver(view) ? (
          <Ending view={view} scroll={0} size={layout.side} />
        ) : (
          <GamesColumn record={record} size={layout.side} omitsPlaying={bannered.length > 0} />
        )}
      </Panes>
    </Box>
  );
}
