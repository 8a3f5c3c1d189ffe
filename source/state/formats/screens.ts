import type { GamePlace } from './game-view';
import type { Series } from './series';

/** Which game and which panel a screen is looking at. */
export type Focus = {
  /** The chosen row among the games that can be played. */
  index: number;
  /** The game that the arrows have moved to, which takes that row's place. */
  browsed?: GamePlace;
  /** An index in `panelsOf`, once the user has chosen a panel. */
  panel?: number;
};

export type FormatScreens = {
  /** A bracket or the standings, with the whole screen. */
  overview: {
    state: Focus & { scroll: number };
    action: { type: 'next-panel' } | { type: 'browse'; across: number; down: number };
  };
  series: {
    state: { series: Series; scroll: number };
    action: { type: 'show-series'; series: Series };
  };
};
