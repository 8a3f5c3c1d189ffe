import { memoize, sum, sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { gameInFocus, type Panel, panelInView, panelsOf } from '../../state/formats/panels';
import { isBracketSeeded, tournamentView, type TournamentView } from '../../state/formats/view';
import { describeResult, tournamentProgress } from '../../state/formats/words';
import { GamePage, useGameCaption } from '../components/page';
import { type Area, useArea } from '../display';
import { type ScreenProps, useRecord } from '../store';
import type { TreeFocus } from './draw-tree';
import { CHAMPION_HEIGHT, ChampionPane } from './ending';
import { standingsHeight, StandingsPane } from './standings-pane';
import { treeHeight, TreePane } from './tree-pane';

type Props = {
  view: TournamentView;
  /** The one to show, if they do not all fit. */
  panel: Panel;
  focus: TreeFocus;
  size: Area;
  caption?: string;
  scroll?: number;
  /** Where the champion goes: in a bracket's place if both do not fit, above it only if they do, or in another pane. */
  champion: 'first' | 'if-room' | 'elsewhere';
  /** A room cannot switch between panels, so it has those of the stage that is being played: both brackets, or no finished groups. */
  isForRoom?: boolean;
};

const SHORTEST_TREE = 7;

/** The height that shows the whole of a panel. */
export function panelHeight(view: TournamentView, panel: Panel, width: number): number {
  return panel === 'standings' ? standingsHeight(view, width) : treeHeight(panel) + 1;
}

/** How things stand: the tables and brackets, and in the end the champion. */
export function Overview(props: Props): ReactNode {
  const { view, panel, focus, size, caption = '', scroll } = props;
  const heightOf = memoize((each: Panel) => panelHeight(view, each, size.width));
  const hasChampion =
    view.champion !== undefined && view.trees.length > 0 && props.champion !== 'elsewhere';
  const all = props.isForRoom && panel !== 'standings' ? view.trees : panelsOf(view);
  const allFit =
    heightOf(panel) < size.height &&
    sumBy(all, heightOf) + (hasChampion ? CHAMPION_HEIGHT : 0) <= size.height;
  const showsBoth = props.isForRoom && view.trees.length > 1 && size.height >= 2 * SHORTEST_TREE;
  const panels = allFit || showsBoth ? all : [panel];
  const spare = size.height - sumBy(panels, heightOf);
  const whenCramped = props.champion === 'first' ? size.height : 0;
  const wanted =
    spare >= CHAMPION_HEIGHT ? Math.min(spare, Math.floor(size.height / 2)) : whenCramped;
  const championHeight = hasChampion ? wanted : 0;
  const shown = championHeight === size.height ? [] : panels;
  // Tables take what they can fill, and brackets share the rest by their sizes.
  const left = size.height - championHeight;
  const heights = shown.slice(0, -1).map((each) =>
    each === 'standings'
      ? Math.max(
          standingsHeight(view, size.width, heightOf(each) + spare - championHeight),
          // Until the bracket has its players, the groups are spaced out.
          !isBracketSeeded(view) && spare >= heightOf(each) ? 2 * heightOf(each) - 2 : 0,
        )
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
        />
      )}
      {shown.map((each, at) => {
        const pane = {
          view,
          size: { ...size, height: heights[at] ?? left - sum(heights) },
          caption: at === shown.length - 1 ? caption : '',
        };
        return each === 'standings' ? (
          <StandingsPane key={at} {...pane} marked={marked} scroll={scroll} />
        ) : (
          <TreePane key={at} {...pane} tree={each} focus={focus} />
        );
      })}
    </Box>
  );
}

/** The words under an overview: for a referee the last result, and otherwise the pace and the game code. */
export function useOverviewCaption({
  isRefereed,
  hasStandings,
  lastGame,
  names,
}: TournamentView): string {
  const caption = useGameCaption();
  if (!isRefereed) return caption;
  return lastGame?.isDecided ? describeResult(lastGame, names) : hasStandings ? '' : caption;
}

export function OverviewScreen({ screen }: ScreenProps<'overview'>): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  return (
    <GamePage status={tournamentProgress(record)}>
      <Overview
        view={view}
        panel={panelInView(view, screen)}
        focus={{ game: gameInFocus(view, screen), isMarked: true }}
        size={useArea()}
        caption={useOverviewCaption(view)}
        scroll={screen.scroll}
        champion="if-room"
      />
    </GamePage>
  );
}
