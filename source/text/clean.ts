/* eslint-disable no-control-regex -- control characters are what this file removes */
const ESCAPE_SEQUENCE = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const BREAK = /[\t-\r\x85\u2028\u2029]+/g;
// Controls, direction overrides, zero-width spaces and halves of surrogate pairs.
const INVISIBLE =
  /[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]/gu;

/** A text as one line that is safe to show in a terminal. Spaces stay as they are. */
export function printable(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, '').replace(BREAK, ' ').replace(INVISIBLE, '');
}

/** A text made printable, with accents composed and spaces trimmed and single. */
export function tidy(text: string): string {
  const line = printable(text);
  // Normalising a run of accents takes quadratic time. No language has a long run, so those are skipped.
  const isSlow = /[^ -\xff]{31}/.test(line) && /\p{M}{31}/u.test(line);
  return (isSlow ? line : line.normalize()).replace(/\s+/g, ' ').trim();
}

/** The user's own words inside a message, kept short. */
export function quoted(text: string): string {
  const characters = Array.from(printable(text.slice(0, 200)));
  return `"${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}"`;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\x85\u2028\u2029]/);
}
