const RIGHT_TO_LEFT_RANGES = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
export const RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT_RANGES);

const LEFTWARD = String.raw`(?:(?!\p{N})${RIGHT_TO_LEFT_RANGES})`;
const RIGHTWARD = String.raw`(?:(?!${RIGHT_TO_LEFT_RANGES})[\p{L}\p{N}]\p{M}*)`;
const BETWEEN = String.raw`[^\p{L}\p{N}()[\]{}<>]*`;
/** Words that go one way, a number in Arabic's own digits, or one character that has no direction. */
const STRETCH = new RegExp(
  String.raw`${LEFTWARD}(?:${BETWEEN}${LEFTWARD})*|${RIGHTWARD}(?:${BETWEEN}${RIGHTWARD})*|\p{N}+|.`,
  'gu',
);
const BRACKETS = '()[]{}<>';

/**
 * A line in stretches of one direction each, from left to right on the page. PDFKit turns round
 * whatever has right-to-left characters as a whole, so it is given one stretch at a time.
 */
export function stretchesOf(text: string): string[] {
  if (!RIGHT_TO_LEFT.test(text)) return [text];
  // Digits go from left to right in every script, so these are turned for PDFKit to turn back.
  const stretches = text
    .match(STRETCH)!
    .map((each) =>
      RIGHT_TO_LEFT.test(each) && /^\p{N}/u.test(each) ? [...each].reverse().join('') : each,
    );
  const firstLetter = /\p{L}/u.exec(text)?.[0] ?? '';
  return RIGHT_TO_LEFT.test(firstLetter) ? stretches.map(mirrored).reverse() : stretches;
}

function mirrored(stretch: string): string {
  const index = BRACKETS.indexOf(stretch);
  return index === -1 ? stretch : BRACKETS[index + (index % 2 === 0 ? 1 : -1)]!;
}
