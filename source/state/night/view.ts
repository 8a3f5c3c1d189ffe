import { compact } from 'es-toolkit';
import type { Survey } from '../../engine/night/cards-in-play';
import { prizeOnCall, type Programme, type Stage } from '../../engine/night/moves';
import type { Claim, Night } from '../../engine/night/night';
import { plannedStage, type NightGame, type PlayedStage } from '../../engine/night/night-game';
import { sealOf } from '../../engine/random';
import { memoizeWeakly } from '../../text/memoize';
import { counted } from '../../text/numbers';
import { nightFor, type NightRecord, type PublicNight } from './record';

export type NightGameView = Pick<
  NightGame,
  'number' | 'balls' | 'revealed' | 'stages' | 'openStages' | 'hasBegun' | 'completedOn'
>;

/** A night at one point of its record: the engine, without the means to change it. */
export type NightView = Readonly<
  Omit<Night, 'games' | 'game' | 'apply' | 'nextCall' | 'automaticMove'> & {
    games: NightGameView[];
    game: NightGameView;
  }
>;

/** A night's view, which is one read-only engine that is cached for each record. */
export const nightView: (record: PublicNight) => NightView = memoizeWeakly(nightFor);

/** The seal of the game code. There is none with a real cage, since the program then draws nothing. */
export function sealOfNight({ setup }: NightRecord): string | undefined {
  return setup.cage ? undefined : sealOf(setup.randomSeed);
}

/** A card's best verdict among the open stages. Nothing, for a card that is not in play. */
export function claimOn(record: PublicNight, card: number): Claim | undefined {
  const view = nightView(record);
  return view.isInPlay(card) ? view.judge(card)[0] : undefined;
}

export const surveyOf = memoizeWeakly((record: PublicNight): Survey => nightView(record).survey());

/** Whether a ball has been called by its clue, and its answer has yet to be given. */
export function isHidden({ variant, game }: NightView, ball: number): boolean {
  return variant.clueOf?.(ball) !== undefined && !game.revealed.includes(ball);
}

/** A call as the room may see it: its clue until the answer is given, and then its name. */
export function labelOf(view: NightView, ball: number): string {
  return isHidden(view, ball) ? view.variant.clueOf!(ball)! : view.variant.nameOf(ball);
}

/** The games that got under way. */
export function playedGames(view: NightView): NightGameView[] {
  return view.games.filter(({ hasBegun }) => hasBegun);
}

/** The next game's stages, unless a planned programme has been played out. A single unplanned game just repeats. */
export function plannedNext({
  programme,
  game,
  nextStages,
}: NightView): readonly Stage[] | undefined {
  const isPlanned =
    programme.length > 1 || programme[0]!.some(({ prize, gameName }) => prize || gameName);
  return isPlanned && game.number >= programme.length ? undefined : nextStages;
}

/** Every game as it was played, or else as it is planned. */
export function wholeProgramme({ games, programme }: NightView): Programme {
  return [...games.map(({ stages }) => stages.map(plannedStage)), ...programme.slice(games.length)];
}

/** The name of a game, played or planned, if it has one. */
export function nameOfGame({ games, programme }: NightView, number: number): string | undefined {
  return (games[number - 1]?.stages ?? programme[number - 1])?.[0]?.gameName;
}

/** A game's number, and its name if it has one. */
export function headingOfGame(view: NightView, number: number): string {
  return compact([`Game ${number}`, nameOfGame(view, number)]).join(': ');
}

/** What a card that was completed on the latest call would win. Empty, if nothing. */
export function prizeNow({ game }: NightView, stage: Stage): string {
  return prizeOnCall(stage, game.balls.length);
}

/** How many more calls can win a jackpot: 0 on the last of them. Nothing after that, or for another stage. */
export function callsLeft({ game }: NightView, { within = -1 }: Stage): number | undefined {
  return within >= game.balls.length ? within - game.balls.length : undefined;
}

export function nightProgress(record: PublicNight): string {
  const view = nightView(record);
  if (view.isOver) return `${counted(playedGames(view).length, 'game')} played`;
  return `${headingOfGame(view, view.game.number)} · call ${view.game.balls.length} of ${view.ballsInGame.length}`;
}

/** The open stages that the last move gave a winner. */
export function stagesJustWon(record: PublicNight): PlayedStage[] {
  const before = nightView({ ...record, cursor: record.cursor - 1 }).game.stages;
  return nightView(record).game.stages.filter(
    ({ winners }, index) => winners.length > before[index]!.winners.length,
  );
}
