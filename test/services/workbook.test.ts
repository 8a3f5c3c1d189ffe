import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { readRosterFile } from '../../source/services/roster/roster';
import { scratchFolder } from '../support/folders';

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
  ['a total', [{ name: 'List', rows: [...rows, ['Total', 10]] }], '"Total"'],
  [
    'a cell far to the right',
    [{ name: 'List', rows: [...rows, [...Array(16_000).fill(null), 'x']] }],
    '',
  ],
  [
    'a cell far below',
    [{ name: 'List', rows: [...rows, ...Array(20_000).fill([]), [null, 'x']] }],
    '',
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
  const packed = deflateRawSync(Buffer.alloc(51 * 2 ** 20));
  const DEFLATED = 8;
  listing.writeUInt16LE(DEFLATED, 10);
  end.writeUInt16LE(1, 10);
  end.writeUInt32LE(entry.length + packed.length, 16);
  const file = join(scratchFolder(), 'names.xlsx');
  writeFileSync(file, Buffer.concat([entry, packed, listing, end]));
  await expect(readRosterFile(file, {})).rejects.toThrow('limit of 50 MB');
});
