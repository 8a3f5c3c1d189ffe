import { clamp } from 'es-toolkit';
import type { PublicTournament } from '../../state/formats/record';
import { isUsualKnockout } from '../../state/tournament/other-formats';
import { playView } from '../../state/tournament/view';
import { memoizeWeakly } from '../../text/memoize';
import { widthOf } from '../../text/width';
import type { Area } from '../display';
import { CHAMPION_HEIGHT } from '../formats/ending';
import { bracketHeights } from './bracket-pane';
import { formatHeight } from './other-formats';
import { SMALLEST_STAGE } from './stage';

export type TournamentLayout = {
  /** The unplayed seeds, a round's winners or the final places. */
  list: Area;
  /** The champion, above the final places. It has no height until the end. */
  champion: Area;
  /** The bracket. */
  panel: Area;
  /** The hands, beside the story. In a small window they have no place of their own. */
  stage: Area | undefined;
  story: Area;
};

/** The columns of a row in the list that are not names: borders, the pointer and the `v`. */
const BESIDE_NAMES = 8;
const NARROWEST_LIST = 22;
const NARROWEST_ENDING = 30;
/** The rows under the panes of a small window, for the last few throws. */
const STORY_ROWS = { least: 3, most: 6 };
/** The story needs this much beside the stage for a throw to take one line. */
const NARROWEST_STORY = 56;

/** The sizes of the panes. They depend on the field and the window, and not on the play, until the end. */
export function tournamentLayout(
  { width, height }: Area,
  record: PublicTournament,
): TournamentLayout {
  const view = playView(record);
  const [longest = 0, second = 0] = twoWidest(view.names);
  const wanted =
    BESIDE_NAMES + String(view.names.length).length + longest + (width < 100 ? second : longest);
  const least = view.currentRound ? NARROWEST_LIST : NARROWEST_ENDING;
  const listWidth = clamp(
    Math.max(wanted, Math.floor(width / 5)),
    least,
    Math.max(least, Math.floor(width * 0.4)),
  );

  const heights = isUsualKnockout(record)
    ? bracketHeights(view)
    : [formatHeight(record, width - listWidth)];
  const hasStage =
    width >= SMALLEST_STAGE.width + NARROWEST_STORY && height >= SMALLEST_STAGE.height + 18;
  const leastBelow = hasStage ? SMALLEST_STAGE.height : STORY_ROWS.least - Number(height < 18);
  const mostBelow = hasStage ? Math.floor(height * 0.42) : STORY_ROWS.most;
  const top = heights.find((each) => each <= height - leastBelow) ?? height - leastBelow;
  const below = Math.min(height - top, Math.max(leastBelow, mostBelow));

  const stageWidth = hasStage ? Math.max(SMALLEST_STAGE.width, Math.floor(width * 0.4)) : 0;
  const champion = view.currentRound
    ? 0
    : Math.min(CHAMPION_HEIGHT + (listWidth > 36 ? 4 : 0), height - below - 4);
  return {
    champion: { width: listWidth, height: champion },
    list: { width: listWidth, height: height - below - champion },
    panel: { width: width - listWidth, height: height - below },
    stage: hasStage ? { width: stageWidth, height: below } : undefined,
    story: { width: width - stageWidth, height: below },
  };
}

const twoWidest = memoizeWeakly((names: readonly string[]) =>
  names
    .map(widthOf)
    .sort((a, b) => b - a)
    .slice(0, 2),
);
