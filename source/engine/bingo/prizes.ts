import { groupBy, once, partition, sumBy, uniqBy } from 'es-toolkit';
import { grouped } from '../../text/numbers';

/** `minor` counts pennies, or whole units of a currency that has none. */
export type Money = {
  minor: number;
  decimals: number;
  before: string;
  after: string;
  point: string;
};

const CURRENCY =
  '(?:[A-Z]{0,3}\\p{Sc}|(?:GBP|USD|EUR|AUD|CAD|NZD|INR|ZAR|CHF|SEK|NOK|DKK|PLN|CZK|JPY|KRW|CNY|BRL|MXN|SGD|HKD|AED)|Rs\\.?|R|kr\\.?|Fr\\.?|zł|Kč|円|元|руб\\.?|' +
  '(?:pound|dollar|euro|rupee|franc|peso|buck)s?|quid|rand|yen|kronor|kroner)';
const AMOUNT = `^(${CURRENCY} ?)?(\\d(?:[\\d.,'’ ]{0,14}\\d)?)(?:[.,/][-–—]{1,2})?( ?${CURRENCY}| ?(?:p|c|pence|cents?))?(?: (?:in )?cash)?$`;
const WITHOUT_PENNIES = /[¥￥₩円]|JPY|KRW|yen/i;
const IN_PENNIES = /^ ?(?:p|c|¢|pence|cents?)$/i;

const amountPattern = once(() => new RegExp(AMOUNT, 'iu'));

/** A prize that is a sum of money and nothing else: a £25 voucher cannot be split. */
export function moneyIn(prize: string): Money | undefined {
  const [, before = '', figure, after = ''] = amountPattern().exec(prize) ?? [];
  // A last group of three digits is thousands, in any country.
  const [, whole, point, fraction = ''] =
    /^(\d+|\d{1,3}(?:[.,'’ ]\d{2,3})*[.,'’ ]\d{3})(?:([.,])(\d{1,2}))?$/.exec(figure ?? '') ?? [];
  if (whole === undefined) return undefined;
  const decimals =
    fraction === '' && [WITHOUT_PENNIES, IN_PENNIES].some((units) => units.test(before + after))
      ? 0
      : 2;
  const minor = Number(whole.replace(/\D/g, '') + fraction.padEnd(decimals, '0'));
  return { minor, decimals, before, after, point: point ?? (whole.includes('.') ? ',' : '.') };
}

/** Each share is rounded down. */
export function splitMoney(money: Money, winners: number): { share: Money; leftOver: Money } {
  return {
    share: { ...money, minor: Math.floor(money.minor / winners) },
    leftOver: { ...money, minor: money.minor % winners },
  };
}

export function amountOf({ minor, decimals }: Money): number {
  return minor / 10 ** decimals;
}

/** In the host's own spelling. */
export function writeMoney(money: Money): string {
  const { before, after, point, decimals } = money;
  const [whole, fraction] = amountOf(money).toFixed(decimals).split('.');
  return `${before}${point === '.' ? grouped(Number(whole)) : whole}${Number(fraction) > 0 ? point + fraction : ''}${after}`;
}

/** A sum for each currency. A bare figure, or one in pennies, is in the only one that is named. */
export function totalsOf(amounts: readonly Money[]): Money[] {
  const currencyOf = ({ before, after, decimals }: Money): string => {
    const name = (before || after).trim().toLowerCase();
    const sign = Object.entries({
      '£': /^(gbp|pound|quid)/,
      '€': /^eur/,
      $: /^(usd|dollar|buck)/,
      '₹': /^(inr|rs|rupee)/,
    }).find(([, names]) => names.test(name));
    return `${sign?.[0] ?? name} ${decimals}`;
  };
  const isPennies = ({ before, after, decimals }: Money): boolean =>
    decimals === 0 && IN_PENNIES.test(before + after);
  const [bare, named] = partition(
    amounts,
    (money) => money.before + money.after === '' || isPennies(money),
  );
  const isOneCurrency = uniqBy(named, currencyOf).length === 1 && named[0]!.decimals === 2;
  return (isOneCurrency ? [[...named, ...bare]] : Object.values(groupBy(amounts, currencyOf))).map(
    (same) => ({
      ...same[0]!,
      minor: sumBy(same, ({ minor }) => minor),
    }),
  );
}
