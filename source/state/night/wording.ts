import { capitalize, compact } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Stage } from '../../engine/night/moves';
import type { Claim } from '../../engine/night/night';
import type { PlayedStage, Winner } from '../../engine/night/night-game';
import { counted } from '../../text/numbers';
import { variantIn } from '../bingo/record';
import { writePrize } from './jackpots';
import { describeSplit, payoutsFor, type Payout } from './payouts';
import type { NightRecord, PublicNight } from './record';
import { callsLeft, nightView, sealOfNight, surveyOf, type NightView } from './view';

const MOST_CARDS_NAMED = 8;

const VERDICTS = { win: 'Bingo!', recorded: 'Bingo!', late: 'Late.', 'not-yet': 'Not yet.' };

/** A verdict and its reason. */
export function describeClaim(claim: Omit<Claim, 'stage'>, card: string, variant: Variant): string {
  return `${VERDICTS[claim.outcome]} ${explainClaim(claim, card, variant)}`;
}

export function explainClaim(
  { outcome, completedOnCall, missing, pattern: { title } }: Omit<Claim, 'stage'>,
  card: string,
  variant: Variant,
): string {
  switch (outcome) {
    case 'win':
    case 'recorded':
      return `${card} wins ${title}, completed on call ${completedOnCall}.`;
    case 'late':
      return `${card} completed ${title} on call ${completedOnCall}, before the latest call.`;
    case 'not-yet':
      return `${card} still needs ${missing.map((ball) => variant.nameOf(ball)).join(', ')} for ${title}.`;
  }
}

export function describeCard(
  { variant, holders }: Pick<NightView, 'variant' | 'holders'>,
  card: number,
): string {
  return `${capitalize(variant.nouns.card)} ${card}${holders.has(card) ? ` (${holders.get(card)})` : ''}`;
}

export function describeWinner({ card, name, overruled }: Winner, { nouns }: Variant): string {
  if (card === undefined) return overruled ? `${name} (uncalled ${nouns.face}, overruled)` : name!;
  const notes = compact([name && `${nouns.card} ${card}`, overruled && 'late, overruled']);
  return `${name ?? `${nouns.card} ${card}`}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** A game's number and any name: `Game 2`, or `Game 2, Early bird`. */
export function describeGame(number: number, name: string | undefined): string {
  return name ? `Game ${number}, ${name}` : `Game ${number}`;
}

export function describeStage(stage: Stage): string {
  return stage.prize === ''
    ? stage.pattern.title
    : `${stage.pattern.title}, for ${writePrize(stage)}`;
}

export function describeWinners(payout: Payout, variant: Variant): string {
  const winners = payout.winners
    .map((winner) => `${describeWinner(winner, variant)} on call ${winner.call}`)
    .join(', ');
  return compact([winners || 'no winner', describeSplit(payout)]).join(': ');
}

/** Says that a new winner would share a prize with somebody who completed it on another call, if they would. */
export function describeUnequalShare(
  { game, variant }: NightView,
  stage: PlayedStage,
  claimant: string,
  call: number | undefined,
): string | undefined {
  if (call === undefined) return undefined;
  const callOf = (winner: Winner): number =>
    (winner.read && game.completedOn(stage, winner.read)) ?? winner.call;
  const isInTime = (each: number): boolean => each <= (stage.within ?? Infinity);
  const other = stage.winners.find(
    (winner) => callOf(winner) !== call && isInTime(callOf(winner)) === isInTime(call),
  );
  return (
    other &&
    `${claimant} completed ${stage.pattern.title} on call ${call}, but ${describeWinner(other, variant)} did on call ${callOf(other)}.`
  );
}

/** How many cards are one away, and have won. `namesCards` says whose they are. */
export function describeSurvey(record: PublicNight, namesCards = false): string {
  const { complete, oneAway } = surveyOf(record);
  const { holders } = nightView(record);
  const nameOf = (card: number): string => compact([card, holders.get(card)]).join(' ');
  const some = (cards: number[]): string => {
    if (!namesCards || cards.length === 0) return '';
    const names = cards.slice(0, MOST_CARDS_NAMED).map(nameOf).join(', ');
    return `: ${names}${cards.length > MOST_CARDS_NAMED ? '…' : ''}`;
  };
  const parts = [
    `${oneAway.length} one away${some(oneAway)}`,
    complete.length === 0 ? 'none has won' : `${complete.length} already won${some(complete)}`,
  ];
  // Names can overflow the line, and a win matters more.
  return (namesCards && complete.length > 0 ? parts.reverse() : parts).join(' · ');
}

/** A ball's nickname and its call, in the kinds of bingo that have nicknames. */
export function patterOf(record: PublicNight, ball: number): string | undefined {
  const variant = variantIn(record);
  if (!variant.nicknames) return undefined;
  const { nicknames } = record.setup;
  const nickname = nicknames
    ? nicknames.find(([number]) => number === ball)?.[1]
    : variant.nicknames[ball];
  return compact([nickname, variant.callOf(ball, false)]).join(': ');
}

/** The line that lets anyone check the draws. The game code is in it only once the night is over. */
export function describeProof(record: NightRecord): string[] {
  const seal = sealOfNight(record);
  if (seal === undefined) return [];
  return [
    nightView(record).isOver
      ? `Game code ${record.setup.randomSeed} · seal ${seal}`
      : `Seal ${seal}`,
  ];
}

/** How long a jackpot has to run, or that it has gone. Nothing, for any other stage. */
export function describeCallsLeft(
  view: NightView,
  stage: Stage,
  isShort = false,
): string | undefined {
  if (stage.within === undefined) return undefined;
  const left = callsLeft(view, stage);
  if (left === undefined) return 'Jackpot gone';
  return left === 0 ? 'Last call!' : `${isShort ? left : counted(left, 'call')} left`;
}

/** Who won each of these stages of the latest game, and their shares. */
export function describeWins(
  { game, variant }: NightView,
  stages: readonly PlayedStage[],
): string[] {
  return stages
    .filter(({ winners }) => winners.length > 0)
    .flatMap((stage) => payoutsFor(game, stage))
    .map((won) => {
      const winners = won.winners.map((winner) => describeWinner(winner, variant)).join(', ');
      // A jackpot's stage has two prizes, so it is not plain which was won.
      const split = describeSplit(won) ?? (won.stage.within !== undefined && won.prize);
      return compact([`${won.pattern.title} won by ${winners}`, split]).join(': ');
    });
}

/** What is left of an interval, if there is one. */
export function describeClock(seconds = 0): string | undefined {
  if (seconds === 0) return undefined;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
