import { analyse } from 'chardet';
import { mean, uniqBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { refuse, Unclear } from '../../text/input-error';
import { decodeUnicode } from './unicode';

/** What a word with letters beyond ASCII looks like in a language, and what is common in its lists. */
type Reading = { encoding: string; word: RegExp; common?: RegExp };

const latin = (letters: string): RegExp =>
  new RegExp(
    `^(?:[A-Z${letters.toUpperCase()}İ]*[a-z${letters}]*|(?:Mc|Mac)[A-Za-z${letters}]+)$`,
    'u',
  );

const WESTERN = 'windows-1252';
const CYRILLIC = /^(?=.$|.*[аеёиоуыэюяіїєАЕЁИОУЫЭЮЯІЇЄ]|[А-Я]+$)[А-ЯЁІЇЄҐЎ]*[а-яёіїєґў]*$/u;
const RUSSIAN = /(?:ов|ев|ин|ва|на|ий|ко|ич|ия|ей)(?![а-я])|ФИО|Имя|Фамилия/u;
const HAN = /^[\u4e00-\u9fff]+$/u;
const READINGS: readonly Reading[] = [
  { encoding: WESTERN, word: latin('àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœšžºª') },
  { encoding: 'windows-1250', word: latin('áčďéěíňóřšťúůýžäĺľôŕąćęłńśźżöüß') },
  { encoding: 'windows-1250', word: latin('čćđšž') },
  { encoding: 'windows-1250', word: latin('áéíóöőúüű') },
  { encoding: 'windows-1250', word: latin('ăâîşţ') },
  { encoding: 'windows-1254', word: latin('çğıöşüâîû') },
  { encoding: 'macintosh', word: latin('àáâãäåæçèéêëíîïñóôõöøùúûüß') },
  { encoding: 'windows-1251', word: CYRILLIC, common: RUSSIAN },
  { encoding: 'koi8-r', word: CYRILLIC, common: RUSSIAN },
  { encoding: 'ibm866', word: CYRILLIC, common: RUSSIAN },
  { encoding: 'windows-1253', word: /^[Ά-Ϋ]*[ά-ρσ-ώΐ]*ς?$/u, common: /[οηαόήά]ς|ου|ία/u },
  { encoding: 'windows-1255', word: /^[א-טיכלמנס-עפצק-ת]*[ךםןףץ]?$/u, common: /[םןה]$/u },
  { encoding: 'windows-1256', word: /^[\u0621-\u0652پچژگک]+$/u, common: /^(?:ال|عبد|مح|أ)|ة$/u },
  {
    encoding: 'gbk',
    word: HAN,
    common: /^[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹]|姓名/u,
  },
  { encoding: 'big5', word: HAN, common: /^[陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周何梁]|姓名/u },
  {
    encoding: 'euc-kr',
    word: /^[가-힣]+$/u,
    common: /^[김이박최정강조윤장임한오서신권황안송]|성명/u,
  },
  {
    encoding: 'shift_jis',
    word: /^(?:[\u3041-\u30ff\u4e00-\u9fff\ufa0e-\ufa2d々]+|[ｦ-ﾟ]{2,})$/u,
    common: /[\u3041-\u30ff田藤山木村井本川橋辺野中子郎]|氏名|名前/u,
  },
];

// Bytes 0x80 to 0x9F. Some versions of Node decode "windows-1252" as Latin-1, which lacks them.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// Spellings that Western languages hardly have, but that those further east turn into.
const UNLIKELY_IN_THE_WEST =
  /ì\p{L}|iæ$|ñ[^aeiouáéíóú]|ø[áí]|[áí]ø|è[aiouá]|[aá]è|[ðþý]|õ$|[zy]õ|zû|ã[lrtd]|^ª\p{L}|º\p{L}|[\x80-\uffff]{3}/iu;
const SAMPLE_WORDS = 1000;

/** `note` says what was assumed, wherever another encoding would have given other letters. */
export function decodeText(bytes: Buffer, chosen?: string): { text: string; note?: string } {
  if (chosen !== undefined) return { text: decodeAs(bytes, chosen) };
  const unicode = decodeUnicode(bytes);
  if (unicode !== undefined) return { text: unicode };

  const sample = sampleOf(bytes);
  const fitting = uniqBy(
    READINGS.filter((reading) => fits(sample, reading)),
    ({ encoding }) => decodeAs(sample, encoding),
  );
  const { encoding } = likeliest(sample, fitting) ?? cannotTell(sample, fitting);
  const text = decodeAs(bytes, encoding);
  const isPlain = encoding === WESTERN && (fitting.length === 1 || wordsOf(text).length === 0);
  return isPlain
    ? { text }
    : { text, note: `Read as ${encoding}. If the letters look wrong, save the file as UTF-8.` };
}

/** The first words with bytes beyond ASCII. No encoding here uses the bytes below "0" within a character. */
function sampleOf(bytes: Buffer): Buffer {
  const words = bytes.toString('latin1').split(/[\0-/]+/);
  const telling = words.filter((word) => /[\x80-\xff]/.test(word)).slice(0, SAMPLE_WORDS);
  return Buffer.from(telling.map((word) => word.slice(0, 100)).join(' '), 'latin1');
}

function decodeAs(bytes: Buffer, encoding: string): string {
  let decoder;
  try {
    decoder = new TextDecoder(encoding.trim());
  } catch {
    refuse(`${quoted(encoding)} is not an encoding. Use a name such as windows-1250 or gbk.`);
  }
  return decoder.encoding === WESTERN
    ? bytes
        .toString('latin1')
        .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]!)
    : decoder.decode(bytes);
}

/** The words that ASCII could not have written. A sign that touches a letter counts as part of one. */
function wordsOf(text: string): string[] {
  return text
    .split(/[\0-@[-`{-\x7f\s‘’´“”„«»–—•·…、，。：（）・]+/u)
    .filter((word) => /[\x80-\uffff]/.test(word) && !/^[£€¥°№©®§½×]$/u.test(word));
}

function fits(sample: Buffer, { encoding, word }: Reading): boolean {
  const words = wordsOf(decodeAs(sample, encoding));
  return words.filter((each) => !word.test(each)).length <= words.length / 10;
}

function likeliest(sample: Buffer, fitting: readonly Reading[]): Reading | undefined {
  const shareOf = (test: RegExp | undefined, encoding: string): number =>
    mean(wordsOf(decodeAs(sample, encoding)).map((word) => Number(test?.test(word) ?? false))) || 0;
  const western = fitting.find(({ encoding }) => encoding === WESTERN);
  if (western && shareOf(UNLIKELY_IN_THE_WEST, WESTERN) === 0) return western;

  const others = fitting.filter((reading) => reading !== western);
  if (others.length === 0) return shareOf(/[\x80-\uffff]{3}/, WESTERN) < 0.5 ? western : undefined;
  // A short list gives a detector little to go on, so it only adds to what the words themselves say.
  const detected = analyse(sample);
  const [best, next] = others
    .map((reading) => {
      const confidence =
        detected.find(
          ({ name }) => name.toLowerCase().replace('gb18030', 'gbk') === reading.encoding,
        )?.confidence ?? 0;
      return { reading, merit: shareOf(reading.common, reading.encoding) + confidence / 300 };
    })
    .sort((a, b) => b.merit - a.merit);
  return !next || best!.merit - next.merit >= 0.2 ? best!.reading : undefined;
}

function cannotTell(sample: Buffer, fitting: readonly Reading[]): never {
  const examples = fitting
    .slice(0, 4)
    .map(
      ({ encoding }) =>
        `${encoding} gives ${quoted(wordsOf(decodeAs(sample, encoding)).slice(0, 2).join(' '))}`,
    );
  throw new Unclear(
    'encoding',
    `Its encoding cannot be told${examples.length > 0 ? `: ${examples.join(', ')}` : ''}. Saved as UTF-8, it will be read.`,
  );
}
