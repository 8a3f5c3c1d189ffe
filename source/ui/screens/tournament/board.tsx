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
  /** Drawn behind the champion's name. */
  children?: ReactNode;
};

const CHAMPION_HEIGHT = 9;

/** How things stand: the tables and brackets, and in the end the champion. */
export function Board(props: Props): ReactNode {
  const { view, board, focus, size, caption = '', scroll } = props;
  const heightOf = memoize((each: BoardView) =>
    each === 'tables' ? tablesHeight(view, size.width) : bracketHeight(each) + 1,
  );
  const hasChampion = view.champion !== undefined && view.trees.length > 0;
  const all = boardsOf(view);
  const allFit =
    heightOf(board) < size.height &&
    sumBy(all, heightOf) + (hasChampion ? CHAMPION_HEIGHT : 0) <= size.height;
  const boards = allFit ? all : [board];
  const spare = size.height - sumBy(boards, heightOf);
  const whenCramped = props.favoursChampion ? size.height : 0;
  const wanted =
    spare >= CHAMPION_HEIGHT ? Math.min(spare, Math.floor(size.height / 2)) : whenCramped;
  const championHeight = hasChampion ? wanted : 0;
  const shown = championHeight === size.height ? [] : boards;
  const heights = shown
    .slice(0, -1)
    .map((each) => heightOf(each) + Math.floor((spare - championHeight) / shown.length));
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
          size: { ...size, height: heights[at] ?? size.height - championHeight - sum(heights) },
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
