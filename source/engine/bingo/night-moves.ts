import type { CardRanges } from './card-ranges';
import type { Pattern } from './patterns';

/** One thing to play for. A game's stages share one draw. */
export type Stage = { pattern: Pattern; prize: string };

/** The evening's games, each as its stages. */
export type Programme = readonly (readonly Stage[])[];

export type NightSetup = {
  randomSeed: string;
  /** Absent with shop-bought cards. */
  pack?: string;
  /** Absent when any card of the pack may claim. */
  inPlay?: CardRanges;
  programme: Programme;
  /** The balls come from a real cage, and the host types them. */
  cage: boolean;
  lastBall: boolean;
  voice: boolean;
};

export type NightMove =
  | { type: 'call'; ball: number }
  | { type: 'correct-call'; call: number; ball: number }
  | { type: 'award-card'; card: number; overruled: boolean }
  | { type: 'award-name'; name: string }
  | { type: 'close-stage' }
  | { type: 'next-game' }
  | { type: 'set-in-play'; inPlay: CardRanges }
  | { type: 'set-programme'; programme: Programme }
  /** Puts these games in the place of `replaced` others, `from` that index. */
  | { type: 'edit-programme'; from: number; replaced: number; programme: Programme }
  | { type: 'end-night' };
