import type { Variant } from '../../engine/bingo/variant';
import { type CardRanges, writeRanges } from '../../engine/night/card-ranges';
import type { Survey } from '../../engine/night/cards-in-play';
import type { Programme, Stage } from '../../engine/night/moves';
import type { Claim } from '../../engine/night/night';
import type { NightGame, PlayedStage, Winner } from '../../engine/night/night-game';
import { sealOf } from '../../engine/random';
import { memoizeWeakly } from '../../text/memoize';
import { counted } from '../../text/numbers';
import { nightFor, type NightRecord } from './record';

export { writeRanges };
export type { Claim, PlayedStage, Programme, Stage, Winner };

export type NightGameView = Pick<
  NightGame,
  'number' | 'balls' | 'revealed' | 'stages' | 'openStages' | 'hasBegun'
>;

export type NightView = {
  variant: Variant;
  games: NightGameView[];
  game: NightGameView;
  /** How many balls this game can call. */
  ballCount: number;
  /** Absent between games. */
  stage: PlayedStage | undefined;
  /** Absent when the cards have run out. */
  nextStages: readonly Stage[] | undefined;
  programme: Programme;
  inPlay: CardRanges | undefined;
  holders: ReadonlyMap<number, string>;
  hasBooks: boolean;
  isOver: boolean;
};

/** Only ever asked questions, so one engine serves a record's view, verdicts and tally. */
const engineOf = memoizeWeakly(nightFor);

export const nightView = memoizeWeakly((record: NightRecord): NightView => {
  const night = engineOf(record);
  const { variant, games, game, nextStages, programme, inPlay, holders, isOver } = night;
  return {
    variant,
    games,
    game,
    nextStages,
    programme,
    inPlay,
    holders,
    isOver,
    stage: game.stage,
    ballCount: night.ballsInGame.length,
    hasBooks: (night.pack?.games ?? 1) > 1,
  };
});

/** None with a real cage, since then the program draws nothing. */
export function sealOfNight({ setup }: NightRecord): string | undefined {
  return setup.cage ? undefined : sealOf(setup.randomSeed);
}

/** A card's verdict on each open stage, the best first. */
function claimsOn(record: NightRecord, card: number): Claim[] {
  return engineOf(record).judge(card);
}

/** Nothing, for a card that is not in play. */
export function claimOn(record: NightRecord, card: number): Claim | undefined {
  return engineOf(record).isInPlay(card) ? claimsOn(record, card)[0] : undefined;
}

export const surveyOf = memoizeWeakly((record: NightRecord): Survey => engineOf(record).survey());

/** Whether a ball has been called by its clue, and its answer has yet to be given. */
export function isHidden({ variant, game }: NightView, ball: number): boolean {
  return variant.clueOf?.(ball) !== undefined && !game.revealed.includes(ball);
}

/** What the room may be told of a ball. */
export function labelOf(view: NightView, ball: number): string {
  return isHidden(view, ball) ? view.variant.clueOf!(ball)! : view.variant.nameOf(ball);
}

/** The games that got under way. */
export function playedGames(view: NightView): NightGameView[] {
  return view.games.filter(({ hasBegun }) => hasBegun);
}

export function nightProgress(record: NightRecord): string {
  const view = nightView(record);
  if (view.isOver) return `${counted(playedGames(view).length, 'game')} played`;
  return `Game ${view.game.number} · call ${view.game.balls.length} of ${view.ballCount}`;
}

const LONG_WORD = 8;

/** A long word is followed by its short name, which is all that a small cell of a card can show. */
export function boardLabelOf(view: NightView, ball: number): string {
  const label = labelOf(view, ball);
  const isLongWord = label.length > LONG_WORD && !isHidden(view, ball);
  return isLongWord ? `${label} ${view.variant.shortNameOf(ball)}` : label;
}

/** The open stages that the last move gave a winner. */
export function stagesJustWon(record: NightRecord): PlayedStage[] {
  const before = nightView({ ...record, cursor: record.cursor - 1 }).game.stages;
  return nightView(record).game.stages.filter(
    ({ winners }, index) => winners.length > before[index]!.winners.length,
  );
}
