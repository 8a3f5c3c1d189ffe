import { compact } from 'es-toolkit';
import { amountOf, type Money, moneyIn, totalsOf, writeMoney } from '../../engine/night/prizes';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { abridged, counted } from '../../text/numbers';
import { movesMade } from '../core/history';
import { booksInPlay } from './books';
import { isUnwonJackpot, writePrize } from './jackpots';
import { describeTotalPaid, payoutsOf, totalOf } from './payouts';
import type { PublicNight } from './record';
import { nightView } from './view';

const MOST_JACKPOTS_LISTED = 4;

/** The money from the books. `left` is what remains after the prizes, if they are in the currency of the takings. */
type Takings = { books: number; taken: Money; left: Money | undefined };

/** A book's price, or nothing if it has none. */
export function readPrice(text: string): string {
  const price = readLabel(text);
  return price === '' || moneyIn(price)
    ? price
    : refuse(`The price must be an amount, such as £5 or 2.50, not ${quoted(price)}.`);
}

/** A book's price as it was last given, or nothing. */
export function priceOf(record: PublicNight): string {
  return (
    movesMade(record).findLast((move) => move.type === 'set-price')?.price ??
    record.setup.price ??
    ''
  );
}

function takingsOf(record: PublicNight): Takings | undefined {
  const view = nightView(record);
  const books = booksInPlay(view);
  const price = moneyIn(priceOf(record));
  if (!price || books === undefined) return undefined;
  const taken = { ...inMainUnit(price), hundredths: price.hundredths * books };
  const spent = totalOf(payoutsOf(view), 'paid').map((paid) => ({
    ...paid,
    hundredths: -paid.hundredths,
  }));
  const [left, ...others] = totalsOf([taken, ...spent]);
  // A bare price is written in the currency of the prizes.
  return others.length === 0
    ? { books, taken: { ...left!, hundredths: taken.hundredths }, left }
    : { books, taken, left: undefined };
}

/** Eighty books at 50p make £40, and not 4,000p. */
function inMainUnit(price: Money): Money {
  if (price.unit !== 'pennies') return price;
  return { ...price, unit: 'decimal', before: /p/i.test(price.after) ? '£' : '', after: '' };
}

/** The takings in the currency's main unit, if the prizes are in the same currency. */
export function amountTaken(record: PublicNight): number | undefined {
  const takings = takingsOf(record);
  return takings?.left && amountOf(takings.taken);
}

/** The foot of every report: jackpots that were not won, the takings, the prizes paid and what is left. */
export function describeAccounts(record: PublicNight): string[] {
  const view = nightView(record);
  const payouts = payoutsOf(view);
  const price = priceOf(record);
  const takings = takingsOf(record);
  const unwon = payouts
    .filter(({ stage }) => isUnwonJackpot(stage) && (view.isOver || stage.isClosed))
    .map(
      ({ game, stage }) =>
        `Jackpot not won in game ${game}: ${writePrize({ ...stage, otherwise: '' })}`,
    );
  return compact([
    ...abridged(unwon, MOST_JACKPOTS_LISTED),
    takings
      ? `Takings: ${writeMoney(takings.taken)}, from ${counted(takings.books, 'book')} at ${describePrice(price, takings)}`
      : price && 'Takings: not known without the books in play',
    describeTotalPaid(payouts),
    takings?.left && describeLeft(takings.left),
  ]);
}

/** A bare number is written in the currency of the takings. */
function describePrice(price: string, { taken }: Takings): string {
  const { before, after, hundredths } = moneyIn(price)!;
  return before + after === '' ? writeMoney({ ...taken, hundredths }) : price;
}

function describeLeft(left: Money): string {
  const amount = writeMoney({ ...left, hundredths: Math.abs(left.hundredths) });
  return `${left.hundredths < 0 ? 'Short' : 'Left'} after prizes: ${amount}`;
}
