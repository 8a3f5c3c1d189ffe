import { expect, test } from 'vitest';
import { decodeText } from '../../source/services/reading/encodings';
import { Unclear } from '../../source/text/input-error';

/** Node only decodes, so each character's bytes are found by trying them all. */
function encode(text: string, encoding: string) {
  const decoder = new TextDecoder(encoding);
  const bytesOf = new Map<string, number[]>();
  for (let code = 0xffff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    bytesOf.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((character) => bytesOf.get(character)!));
}

test.each([
  ['shift_jis', '氏名,山田 太郎,佐藤 花子,鈴木 一郎'],
  ['shift_jis', '髙橋 翔,渡辺 結衣,ｽｽﾞｷ ｹﾝ'],
  ['gbk', '王伟,李娜,张敏'],
  ['big5', '陳怡君,林志豪,黃淑芬'],
  ['euc-kr', '김민준,이서연,박지호'],
  ['windows-1250', 'Łukasz Wójcik,Michał Dąbrowski'],
  ['windows-1250', 'Jiří Dvořák,Tomáš Černý'],
  ['windows-1250', 'Szőke Gergő,Tóth Éva'],
  ['windows-1251', 'Иванов Пётр,Анна Ким'],
  ['windows-1251', 'Олексій Шевченко,Ірина Бойко'],
  ['koi8-r', 'Иванов Пётр,Смирнова Анна'],
  ['windows-1253', 'Γιώργος Παπαδόπουλος,Μαρία Νικολάου'],
  ['windows-1254', 'Ayşe Yılmaz,İbrahim Doğan'],
  ['macintosh', 'José Muñoz,Zoë Müller,René'],
  ['macintosh', 'René Dupré,Chloé'],
  ['windows-1250', 'Ivan Kovačević,Ana Babić'],
  ['windows-1250', 'Ştefan Tănase,Ioana Bălan'],
  ['windows-1250', 'Paweł Woźniak,Anna Müller,Jiří Novák'],
])('tells %s from %s, and says so', (encoding, text) => {
  expect(decodeText(encode(text, encoding))).toEqual({
    text,
    note: expect.stringContaining(encoding),
  });
});

test.each([
  'Jürgen Groß,François Lefèvre,Søren',
  'João Conceição,Iñaki Muñoz',
  'Þóra Guðmundsdóttir,Björn',
])('reads %s as Western', (text) => {
  expect(decodeText(Buffer.from(text, 'latin1')).text).toBe(text);
});

test('asks about an encoding that cannot be told, and takes the answer', () => {
  const bytes = encode('翁婷', 'gbk');
  expect(() => decodeText(bytes)).toThrow(Unclear);
  expect(() => decodeText(bytes)).toThrow('gbk gives "翁婷"');
  expect(decodeText(bytes, 'GBK')).toEqual({ text: '翁婷' });
  expect(() => decodeText(bytes, 'klingon')).toThrow('"klingon" is not an encoding');
});

test('finds the few accents at the end of a long list', () => {
  const text = `${'Tom Lind\n'.repeat(5000)}Michał Dąbrowski`;
  expect(decodeText(encode(text, 'windows-1250')).text).toBe(text);
});
