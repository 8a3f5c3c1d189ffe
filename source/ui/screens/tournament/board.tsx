import { memoize, sum, sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { boardsOf, type BoardView } from '../../../state/tournament/boards';
import type { TournamentView } from '../../../state/tournament/view';
import type { Area } from '../../display';
import { bracketHeight, BracketPane } from './bracket-pane';
import { ChampionPane } from './champion-pane';
import type { BracketFocus } from './draw-bracket';
import { tablesHeight, TablesPane } from './tables-pane';

type Props = {
  view: TournamentView;
  /** The one to show, if they do not all fit. */
  board: BoardView;
  focus: BracketFocus;
  size: Area;
  caption?: string;
  scroll?: number;
  /** Whether the champion may take a bracket's place, in a window too low for both. */
  favoursChampion: boolean;
  /** Whether two brackets share a pane's space when they do not both fit, for a room that cannot switch. */
  keepsBothBrackets?: boolean;
  /** Drawn behind the champion's name. */
  children?: ReactNode;
};

const CHAMPION_HEIGHT = 9;

/** The height that shows the whole of a board. */
export function boardHeight(view: TournamentView, board: BoardView, width: number): number {
  return board === 'tables' ? tablesHeight(view, width) : bracketHeight(board) + 1;
}

/** How things stand: the tables and brackets, and in the end the champion. */
export function Board(props: Props): ReactNode {
  const { view, board, focus, size, caption = '', scroll } = props;
  const heightOf = memoize((each: BoardView) => boardHeight(view, each, size.width));
  const hasChampion = view.champion !== undefined && view.trees.length > 0;
  const all = boardsOf(view);
  const allFit =
    heightOf(board) < size.height &&
    sumBy(all, heightOf) + (hasChampion ? CHAMPION_HEIGHT : 0) <= size.height;
  const showsBoth = props.keepsBothBrackets && view.trees.length > 1;
  const boards = allFit || showsBoth ? all : [board];
  const spare = size.height - sumBy(boards, heightOf);
  const whenCramped = props.favoursChampion ? size.height : 0;
  const wanted =
    spare >= CHAMPION_HEIGHT ? Math.min(spare, Math.floor(size.height / 2)) : whenCramped;
  const championHeight = hasChampion ? wanted : 0;
  const shown = championHeight === size.height ? [] : boards;
  // Tables take what they can fill, and brackets share the rest by their sizes.
  const left = size.height - championHeight;
  const heights = shown
    .slice(0, -1)
    .map((each) =>
      each === 'tables'
        ? tablesHeight(view, size.width, heightOf(each) + spare - championHeight)
        : Math.round((left * heightOf(each)) / sumBy(shown, heightOf)),
    );
  const marked = focus.isMarked && focus.game?.canPlay ? focus.game.seats : [];
  return (
    <Box flexDirection="column">
      {championHeight > 0 && (
        <ChampionPane
          view={view}
          size={{ ...size, height: championHeight }}
          caption={shown.length === 0 ? caption : ''}
        >
          {props.children}
        </ChampionPane>
      )}
      {shown.map((each, at) => {
        const pane = {
          view,
          size: { ...size, height: heights[at] ?? left - sum(heights) },
          caption: at === shown.length - 1 ? caption : '',
        };
        return each === 'tables' ? (
          <TablesPane key={at} {...pane} marked={marked} scroll={scroll} />
        ) : (
          <BracketPane key={at} {...pane} tree={each} focus={focus} />
        );
      })}
    </Box>
  );
}
