import type { Paper } from '../state/setup/known';

const LETTER_COUNTRIES = /[_-](US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE|DO|NI|BZ)\b/;

/** The size of paper that the user's locale prints on. */
export function localPaper(): Paper {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  // Asking Intl slows the start, so it is left for systems that set none of these.
  const locale =
    LC_ALL ||
    LC_PAPER ||
    LANG ||
    (process.platform === 'linux' ? '' : Intl.DateTimeFormat().resolvedOptions().locale);
  return LETTER_COUNTRIES.test(locale) ? 'letter' : 'a4';
}
