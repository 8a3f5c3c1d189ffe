import { capitalize, compact } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Stage } from '../../engine/night/moves';
import type { Claim } from '../../engine/night/night';
import type { Winner } from '../../engine/night/night-game';
import { variantIn } from '../bingo/record';
import { writePrize } from './jackpots';
import { describeSplit, type Payout } from './payouts';
import type { NightRecord, PublicNight } from './record';
import { nightView, type NightView, sealOfNight, surveyOf } from './view';

const MOST_CARDS_NAMED = 8;

export function describeClaim(
  { outcome, completedOnCall, missing, pattern: { title } }: Omit<Claim, 'stage'>,
  card: string,
  variant: Variant,
): string {
  switch (outcome) {
    case 'win':
    case 'recorded':
      return `Bingo! ${card} wins ${title}, completed on call ${completedOnCall}.`;
    case 'late':
      return `Late. ${card} completed ${title} on call ${completedOnCall}, before the latest call.`;
    case 'not-yet':
      return `Not yet. ${card} still needs ${missing.map((ball) => variant.nameOf(ball)).join(', ')} for ${title}.`;
  }
}

export function describeCard(
  { variant, holders }: Pick<NightView, 'variant' | 'holders'>,
  card: number,
): string {
  return `${capitalize(variant.nouns.card)} ${card}${holders.has(card) ? ` (${holders.get(card)})` : ''}`;
}

export function describeWinner({ card, name, overruled }: Winner, { nouns }: Variant): string {
  if (card === undefined) return name!;
  const notes = compact([name && `${nouns.card} ${card}`, overruled && 'late, overruled']);
  return `${name ?? `${nouns.card} ${card}`}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** `Game 2`, or `Game 2, Early bird`. */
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

/** How many cards are one away, and have won. `namesCards` is only for a screen that the room cannot see. */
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
