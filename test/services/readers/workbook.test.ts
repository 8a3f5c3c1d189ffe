import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../../source/services/readers/workbook';
import { readRosterFile } from '../../../source/services/readers/roster/roster';
import { fixture, scratchFolder } from '../../support/folders';
import { cell, workbookOf } from '../../support/workbooks';

type Sheets = Parameters<typeof writeXlsx>[0]['sheets'];

async function read(sheets: Sheets, column?: string) {
  const file = join(scratchFolder(), 'names.xlsx');
  writeFileSync(file, await writeXlsx({ sheets }));
  return readRosterFile(file, { column });
}

const NAMES = ['Ada Okafor', 'Tom Lind'];
const rows = [['Name', 'Paid'], ...NAMES.map((name) => [name, 5])];
const list = { name: 'List', rows };
const merges = [{ startRow: 0, startCol: 0, endRow: 0, endCol: 1 }];

test.each<[string, Sheets, string]>([
  ['a sheet of notes first', [{ name: 'Notes', rows: [['Bring pens']] }, list], 'and not "Notes"'],
  ['an empty form first', [{ name: 'Form', rows: [['Name', 'Paid']] }, list], 'and not "Form"'],
  ['a hidden sheet', [{ name: 'Old', rows: [['Name'], ['Jo']], hidden: true }, list], ''],
  ['a merged title', [{ name: 'List', rows: [['Class 4B'], [], ...rows], merges }], '"Class 4B"'],
  ['a margin', [{ name: 'List', rows: [[], ...rows.map((row) => [null, ...row])] }], ''],
  ['no headings', [{ name: 'List', rows: NAMES.map((name, index) => [index + 1, name]) }], ''],
  [
    'a title above one heading',
    [{ name: 'List', rows: [['Chess Club'], ['Player'], ...NAMES.map((name) => [name])] }],
    '"Chess Club"',
  ],
  ['a total', [{ name: 'List', rows: [...rows, ['Total', 10]] }], '"Total"'],
  [
    'a cell far to the right',
    [{ name: 'List', rows: [...rows, [...Array(16_000).fill(null), 'x']] }],
    '',
  ],
  [
    'a cell far below',
    [{ name: 'List', rows: [...rows, ...Array(20_000).fill([]), [null, 'x']] }],
    'far below',
  ],
])('reads a workbook with %s', async (_, sheets, note) => {
  expect(await read(sheets)).toEqual({
    items: NAMES,
    notes: note ? [expect.stringContaining(note)] : [],
  });
});

test.each<[string, () => Sheets, string]>([
  ['nothing in it', () => [{ name: 'List', rows: [] }], 'no names'],
  ['too many names', () => [{ name: 'List', rows: Array(10_100).fill(['Al']) }], 'limit of 10,000'],
])('refuses a workbook with %s', async (_, sheets, reason) => {
  await expect(read(sheets())).rejects.toThrow(reason);
});

test('refuses a small file that unpacks to more than the limit, whatever size it claims', async () => {
  const record = (signature: string, length: number) => Buffer.from(signature.padEnd(length, '\0'));
  const [entry, listing, end] = [
    record('PK\x03\x04', 30),
    record('PK\x01\x02', 46),
    record('PK\x05\x06', 22),
  ];
  const packed = deflateRawSync(Buffer.alloc(26 * 2 ** 20));
  const DEFLATED = 8;
  listing.writeUInt16LE(DEFLATED, 10);
  listing.writeUInt32LE(packed.length, 20);
  end.writeUInt16LE(1, 10);
  end.writeUInt32LE(entry.length + packed.length, 16);
  const file = join(scratchFolder(), 'names.xlsx');
  writeFileSync(file, Buffer.concat([entry, packed, listing, end]));
  await expect(readRosterFile(file, {})).rejects.toThrow('limit of 25 MB');
});

const expected = JSON.parse(readFileSync(fixture('lists/expected.json'), 'utf8'));

test.each([
  ['far-cells', [expect.stringContaining('Read the sheet')]],
  ['formatted-blank-rows', []],
  [
    'hidden-and-errors',
    ['Left out: 1 hidden row.', 'Left out: 1 cell with an error such as #N/A.'],
  ],
])('reads the names in %s', async (name, notes) => {
  expect(await readRosterFile(fixture(`lists/${name}.xlsx`), {})).toEqual({
    items: expected[`${name}.xlsx`].names,
    notes,
  });
});

test.each([
  ['[$£-809]#,##0.00', 1.5, '£1.50'],
  ['#,##0.00\\ [$€-407]', 1.5, '1,50 €'],
  ['[$-407]d. mmmm yyyy;@', 45_000, '15. März 2023'],
  ['[h]:mm', 1.5, '36:00'],
  ['000', 7, '007'],
  ['General', 0.1 + 0.2, '0.3'],
  ['General', 123_456_789_012_345, '123456789012345'],
  ['not a " format', 7, '7'],
])('the format %s shows %d as %s', (format, value, shown) => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs>`;
  const [{ rows }] = readWorkbook(workbookOf([`<row><c><v>${value}</v></c></row>`], { styles }));
  expect(rows).toEqual([[shown]]);
});

test("an old Mac's dates count from 1904", () => {
  const styles = '<cellXfs><xf numFmtId="15"/></cellXfs>';
  const settings = '<workbookPr date1904="1"/>';
  const [{ rows }] = readWorkbook(workbookOf(['<row><c><v>1</v></c></row>'], { styles, settings }));
  expect(rows).toEqual([['2-Jan-04']]);
});

test('text is read without its runs, its pronunciation or its formula', () => {
  const strings =
    '<si><r><t>Ada</t></r><r><t xml:space="preserve"> &amp; Tom</t></r></si><si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>';
  const row =
    '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="str"><f>A1</f><v>Mei</v></c></row>';
  expect(readWorkbook(workbookOf([row], { strings }))[0].rows).toEqual([
    ['Ada & Tom', '山田', 'Mei'],
  ]);
});

test('a date that is stored as text takes its format too', () => {
  const styles = '<cellXfs><xf numFmtId="15"/></cellXfs>';
  const row = '<row><c t="d"><v>2024-03-05T00:00:00Z</v></c></row>';
  expect(readWorkbook(workbookOf([row], { styles }))[0].rows).toEqual([['5-Mar-24']]);
});

test('sheets that are small alone are refused together', () => {
  const sheet = `<row>${cell('x', 'GR1')}</row>`.repeat(1000);
  expect(() => readWorkbook(workbookOf([sheet, sheet, sheet]))).toThrow('limit of 350,000 cells');
});
