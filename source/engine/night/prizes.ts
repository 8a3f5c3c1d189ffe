import { groupBy, once, sumBy, uniq } from 'es-toolkit';
import { grouped } from '../../text/numbers';

/** An amount, and how the host spelled it. */
export type Money = {
  /** The amount in hundredths of the currency's main unit: 50 for 50p, and 200 for £2. */
  hundredths: number;
  /** How it is written: as £2.50, as 50p, or as ¥500, which has no smaller coin. */
  unit: 'decimal' | 'pennies' | 'whole';
  /** What is written before and after the figure, and its decimal point. */
  before: string;
  after: string;
  point: string;
};

/** A prize among its winners: what each gets, what they get together, and what could not be divided. */
export type Split = { share: Money; paid: Money; leftOver: Money };

const CURRENCY =
  '(?:[A-Z]{0,3}\\p{Sc}|(?:GBP|USD|EUR|AUD|CAD|NZD|INR|ZAR|CHF|SEK|NOK|DKK|PLN|CZK|JPY|KRW|CNY|BRL|MXN|SGD|HKD|AED)|Rs\\.?|R|kr\\.?|Fr\\.?|zł|Kč|円|元|руб\\.?|' +
  '(?:pound|dollar|euro|rupee|franc|peso|buck)s?|quid|rand|yen|kronor|kroner)';
const AMOUNT = `^(${CURRENCY} ?)?(\\d(?:[\\d.,'’ ]{0,14}\\d)?)(?:[.,/][-–—]{1,2})?( ?${CURRENCY}| ?(?:p|c|pence|cents?))?(?: (?:in )?cash)?\\.?$`;
const WITHOUT_PENNIES = /[¥￥₩円]|JPY|KRW|yen/i;
const IN_PENNIES = /^ ?(?:p|c|¢|pence|cents?)$/i;
const FOR_EACH_WINNER = /,? \(?(?:each|ea\.?|apiece|(?:per|(?:to|for) (?:each|every)) winner)\)?$/i;

/** The other ways to write each currency's sign. */
const SIGNS = Object.entries({
  '£': /^(gbp|pound|quid)/,
  '€': /^eur/,
  $: /^(usd|us\$|dollar|buck)/,
  '₹': /^(inr|rs|rupee)/,
  '¥': /^(jpy|yen|円|￥)/,
  kr: /^kr(\.|on)/,
  p: /^pence/,
  c: /^(cent|¢)/,
});

const amountPattern = once(() => new RegExp(AMOUNT, 'iu'));

/** Reads a prize that is a sum of money and nothing else. A £25 voucher is not one, as it cannot be split. */
export function moneyIn(prize: string): Money | undefined {
  // `$.50` lacks its nought, and `£1.50p` has a sign too many.
  const spelledOut = prize
    .replace(/^((?:[A-Z]{0,3}\p{Sc})? ?)(?=\.\d)/u, (sign) => `${sign}0`)
    .replace(
      /^(\p{Sc} ?)?(\d[\d,]*\.\d\d) ?(?:(p|pence)|c|cents?)\b/iu,
      (_, sign: string | undefined, figure: string, pence?: string) =>
        `${sign ?? (pence ? '£' : '')}${figure}`,
    );
  const [, before = '', figure, after = ''] = amountPattern().exec(spelledOut) ?? [];
  // A last group of three digits is thousands, in any country.
  const [, whole, point, fraction = ''] =
    /^(\d+|\d{1,3}(?:[.,'’ ]\d{2,3})*[.,'’ ]\d{3})(?:([.,])(\d{1,2}))?$/.exec(figure ?? '') ?? [];
  // £50p could be fifty pounds or fifty pence.
  if (whole === undefined || (before !== '' && IN_PENNIES.test(after))) return undefined;
  const unit = fraction === '' ? unitOf(before + after) : 'decimal';
  const digits = whole.replace(/\D/g, '') + (unit === 'pennies' ? '' : fraction.padEnd(2, '0'));
  return {
    hundredths: Number(digits),
    unit,
    before,
    after,
    point: point ?? (whole.includes('.') ? ',' : '.'),
  };
}

function unitOf(currency: string): Money['unit'] {
  if (IN_PENNIES.test(currency)) return 'pennies';
  return WITHOUT_PENNIES.test(currency) ? 'whole' : 'decimal';
}

/** Shares are rounded down to the smallest coin, and "£25 each" is not divided. Only an amount has a split. */
export function splitPrize(prize: string, winners: number): Split | undefined {
  const money = moneyIn(prize.replace(FOR_EACH_WINNER, ''));
  if (!money) return undefined;
  const pot = money.hundredths * (FOR_EACH_WINNER.test(prize) ? winners : 1);
  const coin = money.unit === 'whole' ? 100 : 1;
  const leftOver = pot % (coin * winners);
  return {
    share: { ...money, hundredths: (pot - leftOver) / winners },
    paid: { ...money, hundredths: pot - leftOver },
    leftOver: { ...money, hundredths: leftOver },
  };
}

/** An amount in the currency's main unit: 50p is 0.5. */
export function amountOf({ hundredths }: Money): number {
  return hundredths / 100;
}

/** Writes an amount in the host's own spelling. */
export function writeMoney(money: Money): string {
  const { before, after, point, unit, hundredths } = money;
  const [whole, fraction] = (unit === 'pennies' ? hundredths : amountOf(money))
    .toFixed(2)
    .split('.');
  return `${before}${point === '.' ? grouped(Number(whole)) : whole}${Number(fraction) > 0 ? point + fraction : ''}${after}`;
}

/** An amount's currency sign: `p` or `c` for pennies, and nothing for a bare figure. */
function signOf({ before, after }: Money): string {
  const name = (before || after).trim().toLowerCase();
  return SIGNS.find(([, names]) => names.test(name))?.[0] ?? name;
}

/** Whether a bare figure, or an amount in `p` or `c`, could be in this currency. */
function canBeIn(sign: string, currency: string): boolean {
  const hasPence = ['£', '₹'].includes(currency);
  return sign === '' || (!WITHOUT_PENNIES.test(currency) && hasPence === (sign === 'p'));
}

/** A sum for each currency. A bare figure, or one in pennies, joins the only currency that it can be in. */
export function totalsOf(amounts: readonly Money[]): Money[] {
  const signs = uniq(amounts.map(signOf));
  const named = signs.filter((sign) => !['', 'p', 'c'].includes(sign));
  const currencyOf = (money: Money): string => {
    const sign = signOf(money);
    if (named.includes(sign)) return sign;
    if (named.length === 0) return signs.includes('') ? '' : sign;
    const [only, ...others] = named.filter((currency) => canBeIn(sign, currency));
    return only !== undefined && others.length === 0 ? only : sign;
  };
  return Object.entries(groupBy(amounts, currencyOf)).map(([currency, same]) => ({
    ...same.find((money) => signOf(money) === currency)!,
    hundredths: sumBy(same, ({ hundredths }) => hundredths),
  }));
}
