import { omit } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import type { Pattern, Variant, VariantSpec } from '../bingo/variant';
import type { CardRanges } from './card-ranges';

/** A stage: one prize to play for. A game's stages share one draw. */
export type Stage = {
  pattern: Pattern;
  prize: string;
  /** Makes it a jackpot: the prize is only for a card that is complete by this call. */
  within?: number;
  /** What a jackpot is played for after that. */
  otherwise?: string;
  /** Every stage of a game carries the game's name, so that none takes it away when it is removed. */
  gameName?: string;
};

export const newStage = (pattern: Pattern, prize = ''): Stage => ({ pattern, prize });

export const withGameName = (stages: readonly Stage[], name: string | undefined): Stage[] =>
  stages.map((stage) => ({ ...omit(stage, ['gameName']), ...(name && { gameName: name }) }));

/** The prize for a card that was completed on this call. */
export const prizeOnCall = (
  { prize, within = Infinity, otherwise = '' }: Stage,
  call: number,
): string => (call <= within ? prize : otherwise);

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
  /** The cards in play. Without them, any card of the pack may claim. */
  inPlay?: CardRanges;
  holders?: Holders;
  /** A player's 90-ball tickets in each game. Absent when that is a whole strip. */
  ticketsInBook?: number;
  programme: Programme;
  /** What a book costs, as the host wrote it. */
  price?: string;
  /** The balls come from a real cage, and the host types them. */
  cage: boolean;
  /** A claim must be made on the call that completes it. */
  lastBall: boolean;
  /** Columns that a game's patterns do not use are not called. */
  skipsUnused?: boolean;
  voice: boolean;
  voiceStyles?: readonly VoiceStyle[];
  /** The language that the voice reads a list's clues in. */
  language?: string;
  /** The host's own nicknames, used instead of the variant's. An empty list turns them off. */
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
  /**
   * A win on a shop-bought card. `stage` is an index in the game, for when several are open. `read`
   * is what was read out from the card, and `overruled` says that the host allowed it although some
   * of that had not been called.
   */
  | {
      type: 'award-name';
      name: string;
      stage?: number;
      read?: readonly number[];
      overruled?: boolean;
    }
  /** Says who holds a winning book. */
  | { type: 'name-winner'; card: number; name: string }
  /** Corrects the name of a winner on a shop-bought card. The three numbers are indexes. */
  | { type: 'rename-winner'; game: number; stage: number; winner: number; name: string }
  | { type: 'set-price'; price: string }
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
  /** Replaces every unsettled stage with one that has just opened. Only saves of version 2 hold this move. */
  | { type: 'restage'; stages: readonly Stage[] }
  | { type: 'end-night' };

/** Whether a move changes only the accounts, and so can be made after the night has ended. */
export const isAmendment = ({ type }: NightMove): boolean =>
  type === 'name-winner' || type === 'rename-winner' || type === 'set-price';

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
