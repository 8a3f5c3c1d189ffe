import { quoted, tidy } from './clean';
import { refuse } from './input-error';
import { matchNames } from './names';

const MOST_CHOICES_NAMED = 4;

/** A text without capitals, spaces or punctuation. What stands between digits is kept, since 1/2 is not 12. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=\d)([\p{P}\s]+)(?=\d)|[\p{P}\s]+/gu, (_, between = '') => between as string);
}

/** The indexes of the words that some text spells. Punctuation counts only where it tells two apart. */
export function matchWords(words: readonly string[], typed: string): number[] {
  const exact = matchNames(words, typed);
  const wanted = bare(tidy(typed));
  if (exact.length > 0 || wanted === '') return exact;
  return words.flatMap((word, index) => (bare(word) === wanted ? [index] : []));
}

/** The choices that some text spells, or else begins, or else is part of. */
export function completions(choices: readonly string[], typed: string): string[] {
  const spelt = matchWords(choices, typed);
  const wanted = bare(tidy(typed));
  if (spelt.length > 0 || wanted === '') return spelt.map((index) => choices[index]!);
  return matchNames(choices.map(bare), wanted, 'part').map((index) => choices[index]!);
}

/** The one choice that fits what was typed, if there is any. Several are refused. */
export function soleChoice(fitting: readonly string[], typed: string): string | undefined {
  if (fitting.length <= 1) return fitting[0];
  const named = fitting.slice(0, MOST_CHOICES_NAMED).map((choice) => quoted(choice));
  const others = fitting.length > named.length ? ['another'] : [];
  return refuse(`${quoted(typed)} could be ${[...named, ...others].join(' or ')}.`);
}
