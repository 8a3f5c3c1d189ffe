import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import type { Pattern, Variant, VariantSpec } from '../bingo/variant';
import type { CardRanges } from './card-ranges';

/** One thing to play for. A game's stages share one draw. */
export type Stage = { pattern: Pattern; prize: string };

export const newStage = (pattern: Pattern, prize = ''): Stage => ({ pattern, prize });

/** The evening's games, each as its stages. */
export type Programme = readonly (readonly Stage[])[];

/** The name that is printed on each book. */
export type Holders = readonly (readonly [card: number, name: string])[];

export const VOICE_STYLES = ['repeat', 'slow', 'digits', 'announce'] as const;
export type VoiceStyle = (typeof VOICE_STYLES)[number];

export type NightSetup = {
  randomSeed: string;
  variant?: VariantSpec;
  title?: string;
  /** The code of the printed pack. Absent with shop-bought cards. */
  pack?: string;
  /** Absent when any card of the pack may claim. */
  inPlay?: CardRanges;
  holders?: Holders;
  /** A player's 90-ball tickets in each game. Absent when that is a whole strip. */
  ticketsInBook?: number;
  programme: Programme;
  /** The balls come from a real cage, and the host types them. */
  cage: boolean;
  /** A claim must be made on the call that completes it. */
  lastBall: boolean;
  /** Columns that a game's patterns do not use are not called. */
  skipsUnused?: boolean;
  voice: boolean;
  voiceStyles?: readonly VoiceStyle[];
  /** Used instead of the variant's own. An empty list turns them off. */
  nicknames?: readonly (readonly [ball: number, nickname: string])[];
};

/** A setup without the game code, which would tell its reader every call to come. */
export type PublicNightSetup = Omit<NightSetup, 'randomSeed'>;

export type NightMove =
  | { type: 'call'; ball: number }
  | { type: 'correct-call'; call: number; ball: number }
  /** Gives the answer to the latest clue. */
  | { type: 'reveal' }
  | { type: 'award-card'; card: number; overruled: boolean }
  /** `stage` is an index in the game, for when several are open. `read` is what was read out from the card. */
  | { type: 'award-name'; name: string; stage?: number; read?: readonly number[] }
  | { type: 'close-stage' }
  | { type: 'next-game' }
  | { type: 'set-in-play'; inPlay: CardRanges; holders?: Holders }
  | { type: 'set-programme'; programme: Programme }
  /**
   * Splices games into the programme, as `toSpliced(from, replaced)` does. The current game starts
   * again from the new plan if it has had no call, unless `keepsGame`.
   */
  | {
      type: 'edit-programme';
      from: number;
      replaced: number;
      programme: Programme;
      keepsGame?: boolean;
    }
  /** Does the same to the stages of the game that has begun. */
  | { type: 'edit-stages'; from: number; replaced: number; stages: readonly Stage[] }
  /** Only in saves of version 2: replaces every unsettled stage with one that has just opened. */
  | { type: 'restage'; stages: readonly Stage[] }
  | { type: 'end-night' };

export function checkGameCount(games: number): void {
  if (games === 0) refuse('The programme has no games.');
  if (games > LIMITS.games) refuse(`A programme has at most ${grouped(LIMITS.games)} games.`);
}

export function checkStageCount(stages: number): void {
  if (stages === 0) refuse('A game needs something to play for.');
  if (stages > LIMITS.stages) refuse(`A game has at most ${LIMITS.stages} stages.`);
}

export function checkSkipping(variant: Variant): void {
  if (!variant.ballsFor) refuse(`A game of ${variant.title} has no columns to skip.`);
}
