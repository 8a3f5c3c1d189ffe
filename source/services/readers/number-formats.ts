import { format, getFormatFromId, getFormatInfo } from 'numfmt';
import { visit } from './workbook-parts';

/** Writes a number as a cell of some style shows it. */
export type ShowNumber = (value: number, style: number) => string;

/** Excel's own limits are a little lower. */
const MOST_FORMATS = 1000;
const MOST_STYLES = 100_000;
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel writes its short date in the order of the computer that it is on. */
const SHORT_DATE = new Intl.DateTimeFormat()
  .formatToParts(new Date(2001, 0, 1))
  .map(({ type, value }) =>
    type === 'year'
      ? 'yyyy'
      : type === 'month' || type === 'day'
        ? type[0]!.repeat(value.length)
        : `"${value}"`,
  )
  .join('');

export function numberFormats(styles: Buffer | undefined, isFrom1904: boolean): ShowNumber {
  const patterns = new Map([
    [14, SHORT_DATE],
    [22, `${SHORT_DATE} h:mm`],
  ]);
  const idOfStyle: number[] = [];
  visit(styles, {
    open(tag, attribute, parent) {
      if (tag === 'xf' && parent === 'cellXfs' && idOfStyle.length < MOST_STYLES) {
        idOfStyle.push(Number(attribute('numFmtId') ?? 0));
      } else if (tag === 'numFmt' && parent === 'numFmts' && patterns.size < MOST_FORMATS) {
        const pattern = attribute('formatCode') ?? '';
        if (pattern.length <= LONGEST_FORMAT) patterns.set(Number(attribute('numFmtId')), pattern);
      }
    },
  });
  return (value, style) => {
    const id = idOfStyle[style] ?? 0;
    const pattern = patterns.get(id) ?? getFormatFromId(id);
    // Excel keeps 15 digits, and so hides the error in a sum such as 0.1 + 0.2.
    const plain = (): string => String(Number(value.toPrecision(15)));
    if (!pattern || /^(general|@)$/i.test(pattern)) return plain();
    const isLater = isFrom1904 && getFormatInfo(pattern).type.startsWith('date');
    const serial = isLater ? value + DAYS_FROM_1900_TO_1904 : value;
    const shown = format(pattern, serial, { throws: false, invalid: '\0' });
    return shown === '\0' ? plain() : shown.trim();
  };
}
