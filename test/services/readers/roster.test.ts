import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRosterFile, rosterRowsOfText } from '../../../source/services/readers/roster/roster';
import { fixture, scratchFolder } from '../../support/folders';
import { parseRoster } from '../../support/rosters';

const readFile = async (file: string, options = {}) => (await readRosterFile(file, options)).items;
const namesIn = (text: string, column?: string) => parseRoster(text, column).items;

function read(content: Buffer | string, options = {}) {
  const file = join(scratchFolder(), 'names.csv');
  writeFileSync(file, content);
  return readFile(file, options);
}

test.each(
  ['rosters', 'exports'].flatMap((folder) =>
    Object.entries(JSON.parse(readFileSync(fixture(`${folder}/expected.json`), 'utf8'))).map(
      ([file, names]) => [`${folder}/${file}`, names],
    ),
  ),
)('reads %s', async (file, names) => {
  expect(await readFile(fixture(file))).toEqual(names);
});

const TEXT = 'Name\nŠárka O’Neil\nZoë\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8 with a mark', `\ufeff${TEXT}`],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('Name\r\n\x8a\xe1rka O\x92Neil\r\nZo\xeb\r\n', 'latin1')],
  ['a list in a code fence', `\`\`\`csv\n${TEXT}\`\`\`\n`],
  ['old Mac line ends', TEXT.replaceAll('\n', '\r')],
])('reads %s', async (_, content) => {
  expect(await read(content)).toEqual(['Šárka O’Neil', 'Zoë']);
});

test.each([
  '- Ada Okafor\n- Tom Lind',
  '•\tAda Okafor\n•\tTom Lind',
  '* Ada Okafor\n* Tom Lind',
  '1) Ada Okafor\n2) Tom Lind',
  '1.Ada Okafor\n2.Tom Lind',
  '1 Ada Okafor\n2 Tom Lind',
  '1.\tAda Okafor\n2.\tTom Lind',
  'Class 4B\n\n1. Ada Okafor\n2. Tom Lind',
  'Winter social\nNames:\nAda Okafor\nTom Lind',
  '"Ada Okafor"\n"Tom Lind"',
  'Ada Okafor,\nTom Lind,',
  'Ada Okafor,,\nTom Lind,,',
  'Ada Okafor; Tom Lind',
  'Ada Okafor\tTom Lind',
  '1,Ada Okafor\n2,Tom Lind',
  'Ada Okafor,ada@example.org\nTom Lind,tom@example.org',
  'sep=;\nName;Paid\nAda Okafor;2,50\nTom Lind;2,50',
  'Name list, autumn term\nName,Class\nAda Okafor,Red\nTom Lind,Blue',
  'Names for the social;;\n;;\nNo;Name;Table\n1;Ada Okafor;Red\n;;\n2;Tom Lind;Blue',
  'SURNAME\tFORENAME\nOkafor\tAda\nLind\tTom',
  'first_name,last_name,username\nAda,Okafor,ada\nTom,Lind,tom',
  'Name,Surname\nAda,Okafor\nTom,Lind',
  'First name,Last name,Full name\nA,O,Ada Okafor\nT,L,Tom Lind',
  'Name,Parent name\nAda Okafor,Mr Okafor\nTom Lind,Ms Lind',
  'Student,House\nAda Okafor,Red\nTom Lind,Blue',
  'Chess Club\nPlayer\nAda Okafor\nTom Lind',
  '<ul>\n<li><b>Ada</b>&nbsp;Okafor</li>\n<li>Tom Lind</li>\n</ul>',
  '**Name**,Class\n**Ada** Okafor,4\n<a href="mailto:tom@example.org">Tom Lind</a>,4',
  'Nr;Kind\n1;Ada Okafor\n2;Tom Lind',
  'Name,Notes\n"Ada Okafor","Likes, ""quotes""\nand lines"\nTom Lind,',
  'Name,Class\nAda Okafor\nTom Lind',
  'Name\nAda\xa0 Okafor\n\x1b[31mTom Lind\x1b[0m\x07',
])('finds the names in %j', (text) => {
  expect(namesIn(text)).toEqual(['Ada Okafor', 'Tom Lind']);
});

test('a list with surnames first keeps its commas, under a heading too', () => {
  expect(namesIn('Okafor, Ada\nLind, Tom')).toEqual(['Okafor, Ada', 'Lind, Tom']);
  expect(namesIn('Name\nOkafor, Ada\nLind, Tom')).toEqual(['Okafor, Ada', 'Lind, Tom']);
});

test('a name that could be a heading is a name, further down a list', () => {
  expect(namesIn('Ada\nGuest\nTom')).toEqual(['Ada', 'Guest', 'Tom']);
});

test('an ambiguous table lists its columns, and takes a heading or a number', () => {
  const text = 'Red,Blue\nAda,Tom\nMei,Jo';
  expect(() => parseRoster(text)).toThrow('The columns are 1 "Red", 2 "Blue".');
  expect(namesIn(text, 'blue')).toEqual(['Tom', 'Jo']);
  expect(namesIn('Team name,Captain name\nOwls,Tom', '2')).toEqual(['Tom']);
  expect(() => parseRoster(text, '3')).toThrow('There is no column "3".');
});

test.each([
  ['a workbook', Buffer.from('PK\x03\x04\x14\x00\x06\x00'), 'Save it as CSV'],
  [
    'an old workbook',
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(500)]),
    'Save it as CSV',
  ],
  ['rich text', '{\\rtf1\\ansi Ada}', 'Save it as CSV'],
  ['nothing', '\n\n', 'no names'],
  ['only a heading', 'Name,Class\n', 'no names'],
  ["only a form's headings", 'Timestamp,What is your name?\n', 'no names'],
  ['an open quotation', 'Name,Class\n"Ada,4\nTom,4', 'never closed'],
  ['a long name', 'x'.repeat(61), 'limit of 60 characters'],
  ['too many names', 'x\n'.repeat(20_000), 'limit of 10,000 names'],
  ['too many bytes', Buffer.alloc(6_000_000, 'x'), 'limit of 5 MB'],
])('refuses %s', async (_, content, reason) => {
  await expect(read(content)).rejects.toThrow(reason);
});

test('the table keeps every row and column, and unticks a title, a repeat and a total', () => {
  const text = 'Club,,\n\nName,Email,Paid\nAda,a@x.org,1\nTom,t@x.org,2\nAda,a@x.org,1\nTotal,,4';
  const { rows, header, columns, leftOut } = rosterRowsOfText(text);
  expect(rows.map((row) => row.join())).toEqual(text.split(/\n+/));
  expect({ header, columns, leftOut }).toEqual({
    header: 1,
    columns: [0],
    leftOut: new Set([0, 4, 5]),
  });
});

test('the table of a plain list keeps its heading and those who are away, without markers', () => {
  expect(rosterRowsOfText("Players\n1. Ada\n2. Tom\nCan't come:\n- Mei")).toMatchObject({
    rows: [['Players'], ['Ada'], ['Tom'], ["Can't come:"], ['Mei']],
    header: 0,
    leftOut: new Set([3, 4]),
  });
});

test('where real names are optional and every row has a tag, the host is asked', async () => {
  const file = fixture('lists/startgg.csv');
  const expected = JSON.parse(readFileSync(fixture('lists/expected.json'), 'utf8'));
  await expect(readFile(file)).rejects.toThrow('Which column has the names?');
  expect(await readFile(file, { column: 'GamerTag' })).toEqual(expected['startgg.csv'].names);
});

test.each(['<Owls>', 'xX_Ada_Xx', 'O`Neil-D`Arcy', 'M*A*S*H', 'R&D'])(
  '%s is not markup',
  (name) => {
    expect(namesIn(`Tom\n${name}\nMei`)).toEqual(['Tom', name, 'Mei']);
  },
);
