import { difference, without } from 'es-toolkit';
import type { Paper } from '../state/core/remembered';

const LETTER_COUNTRIES = /[_-](US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE|DO|NI|BZ)\b/;

/** The code pages that lists are saved in, each with the locales that use it. Any other locale has the first. */
const CODE_PAGES: Record<string, RegExp> = {
  cp1252: /^$/,
  cp1250: /^(cs|sk|pl|hu|ro|sl|hr|bs|sq|sr.*latn?)/i,
  cp1254: /^(tr|az)/,
  cp1257: /^(et|lt|lv)/,
  cp1251: /^(ru|uk|be|bg|mk|sr|kk)/,
  'koi8-r': /^ru/,
  cp1253: /^el/,
  cp1255: /^he/,
  cp1256: /^(ar|fa|ur)/,
  cp932: /^ja/,
  cp949: /^ko[_-]?(KR|$)/,
  gb18030: /^zh(?!.*(TW|HK|MO|Hant))/,
  big5: /^zh.*(TW|HK|MO|Hant)/,
};

/** A short list is too little to tell these apart, so the detector is never offered two. */
const LATIN = ['cp1252', 'cp1250', 'cp1254', 'cp1257'];
const MAC_ROMAN = 'macroman';

/** The next encoding to try, for a file from another country. */
export function encodingAfter(tried: string): string {
  const all = [...Object.keys(CODE_PAGES), MAC_ROMAN, 'utf-8'];
  // The detector's names are not in the list, so after its guess the Latin ones come first.
  const guessed = tried.toLowerCase().replace('windows-', 'cp');
  const rest = all.includes(tried) ? all.slice(all.indexOf(tried) + 1) : without(all, guessed);
  return rest[0] ?? all[0]!;
}

function localeFor(category: 'LC_PAPER' | 'LC_CTYPE'): string {
  const { LC_ALL, LANG, [category]: own } = process.env;
  // Asking Intl slows the start, so it is left for systems that set none of these.
  return (
    LC_ALL ||
    own ||
    LANG ||
    (process.platform === 'linux' ? '' : Intl.DateTimeFormat().resolvedOptions().locale)
  );
}

/** The size of paper that the user's locale prints on. */
export function localPaper(): Paper {
  return LETTER_COUNTRIES.test(localeFor('LC_PAPER')) ? 'letter' : 'a4';
}

/** What a file that is not Unicode is likely to be in, here. Other alphabets are easily told from the Western one. */
export function localEncodings(): string[] {
  const locale = localeFor('LC_CTYPE');
  const own = Object.keys(CODE_PAGES).filter(
    (page) => CODE_PAGES[page]!.test(locale) && page !== 'cp1252',
  );
  if (own.length > 0) return own;
  return [
    ...difference(Object.keys(CODE_PAGES), LATIN.slice(1)),
    ...(process.platform === 'darwin' ? [MAC_ROMAN] : []),
  ];
}
