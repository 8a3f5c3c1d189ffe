import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readText } from '../../../source/services/readers/text-file';
import { refuse } from '../../../source/text/input-error';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { CLI } from '../../support/terminal';

const read = (bytes: Buffer, encoding?: string) => readText(bytes, (text) => text, encoding);

test.each([
  ['CP932', '氏名,山田 太郎,佐藤 花子,鈴木 一郎'],
  ['GB18030', '王伟,李娜,张敏'],
  ['Big5', '陳怡君,林志豪,黃淑芬'],
  ['CP949', '김민준,이서연,박지호'],
  ['Windows-1250', 'Łukasz Wójcik,Michał Dąbrowski'],
  ['Windows-1250', 'Szőke Gergő,Tóth Éva'],
  ['Windows-1250', 'Ivan Kovačević,Ana Babić'],
  ['Windows-1250', 'Paweł Woźniak,Anna Müller,Jiří Novák'],
  ['Windows-1251', 'Иванов Пётр,Анна Ким'],
  ['Windows-1251', 'Олексій Шевченко,Ірина Бойко'],
  ['KOI8-R', 'Иванов Пётр,Смирнова Анна'],
  ['Windows-1252', 'Jürgen Groß,François Lefèvre,Søren'],
  ['Windows-1252', 'João Conceição,Iñaki Muñoz'],
  ['Windows-1252', 'Þóra Guðmundsdóttir,Björn'],
  ['Windows-1253', 'Γιώργος Παπαδόπουλος,Μαρία Νικολάου'],
  ['Windows-1254', 'Ayşe Yılmaz,İbrahim Doğan'],
  ['Windows-1255', 'דוד כהן,שרה לוי,משה מזרחי'],
  ['Windows-1256', 'محمد علي,فاطمة حسن'],
  ['utf-16-le', 'Ada Okafor,Zoë Hart'],
])('tells %s from %s, and says so', (encoding, text) => {
  // The Latin code pages are told apart by the locale alone.
  vi.stubEnv('LC_ALL', { 'Windows-1250': 'pl_PL', 'Windows-1254': 'tr_TR' }[encoding] ?? 'en_GB');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(read(iconv.encode(text, encoding))).toMatchObject({
    content: text,
    notes: [expect.stringContaining(`Read as ${encoding}.`)],
  });
});

test.each([
  ['shift_jis', '髙橋 翔,渡辺 結衣,ｽｽﾞｷ ｹﾝ'],
  ['GBK', '翁婷'],
  ['macintosh', 'José Muñoz,Zoë Müller,René'],
  ['macintosh', 'René Dupré,Chloé'],
  ['windows-1250', 'Jiří Dvořák,Tomáš Černý'],
  ['windows-1250', 'Ştefan Tănase,Ioana Bălan'],
])('%s can be named where a list such as %s is too short to tell', (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(read(bytes).notes).toEqual([expect.stringContaining('save the file as UTF-8')]);
  expect(read(bytes, encoding)).toMatchObject({ content: text, notes: [] });
});

test.each(['', 'Ann', 'Zoë', `${'Tom Lind\n'.repeat(50_000)}Zoë`])(
  'UTF-8 needs no note (%#)',
  (text) => {
    expect(read(Buffer.from(text))).toEqual({ content: text, notes: [] });
  },
);

test('an unknown encoding is refused, and any other refusal names the guess', () => {
  const bytes = iconv.encode('王伟,李娜,张敏', 'gbk');
  expect(() => read(bytes, 'klingon')).toThrow('"klingon" is not an encoding');
  expect(() => readText(bytes, () => refuse('No.'))).toThrow('Read as GB18030: No.');
});

test('the command line says what a programme and nicknames were read as', () => {
  const { home, run } = newMachine();
  writeFileSync(join(home, 'night.txt'), iconv.encode('line: Коробка конфет', 'cp1251'));
  writeFileSync(join(home, 'calls.txt'), iconv.encode('22, δύο μικρές πάπιες', 'cp1253'));
  const { stderr } = run('host --balls 90 --programme night.txt --nicknames calls.txt --plain');
  expect(stderr).toContain('Read as Windows-1251.');
  expect(stderr).toContain('Read as Windows-1253.');
});

test('the full screen shows a list that was guessed at, and what to do if it is wrong', async () => {
  const app = await openApp();
  const file = join(app.home, 'names.txt');
  writeFileSync(file, iconv.encode('Иванов Пётр\nАнна Ким', 'cp1251'));
  await app.press('1');
  await app.goTo('Players');
  await app.press('enter down o');
  await app.send(file);
  await app.press('enter');
  expect(app.text).toContain('Иванов Пётр');
  expect(app.text).toMatch(/Read as Windows-1251[^]*UTF-8/);
});

test('the libraries are built into one file, which is loaded only to decode', () => {
  const dist = dirname(CLI);
  const withLibraries = readdirSync(dist).filter((name) =>
    /includeEncodings|Encoding not recognized/.test(readFileSync(join(dist, name), 'utf8')),
  );
  expect(withLibraries).toEqual(['decode.cjs']);
});
