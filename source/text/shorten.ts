import { groupBy } from 'es-toolkit';
import { clip, graphemes, widthOf } from './width';

/** Fits every name into a width and keeps them distinct: `Cas… Blues`, `Cast… Reds`. */
export function shortenNames(names: readonly string[], width: number): string[] {
  const short = names.map((name) => clip(name, width));
  // `Tom Lin…` would pass for a `Tom Lind` that just fits, so that counts as a clash too.
  const clashes = groupBy([...names.entries()], ([, name]) => ` ${clip(`${name}…`, width)}`);
  const taken = new Set(short);
  for (const clash of Object.values(clashes).filter(({ length }) => length > 1)) {
    const labels = tellApart(
      clash.map(([, name]) => name),
      width,
      taken,
    );
    clash.forEach(([index, name], position) => {
      short[index] = labels?.[position] ?? withEnding(name, `#${index + 1}`, width);
      taken.add(short[index]);
    });
  }
  return short;
}

/** Tries the whole word in which the names first differ, their own endings, and then the stretch where they first differ. */
function tellApart(names: string[], width: number, taken: Set<string>): string[] | undefined {
  const spellings = names.map(graphemes);
  const differsAt = spellings[0]!.findIndex((letter, at) =>
    spellings.some((other) => other[at] !== letter),
  );
  const isClear = (labels: string[]): boolean =>
    new Set(labels).size === names.length &&
    labels.every((label, index) => !taken.has(label) || label === names[index]);
  const wordStart = spellings[0]!.slice(0, differsAt).lastIndexOf(' ') + 1;
  const byWord = names.map((name, index) => {
    const word = spellings[index]!.slice(wordStart).join('').split(' ')[0]!;
    return widthOf(name) <= width
      ? name
      : widthOf(word) + 3 > width
        ? clip(word, width)
        : withEnding(name, ` ${word}`, width);
  });
  if (differsAt > 0 && wordStart > 0 && isClear(byWord) && !byWord.includes('')) return byWord;
  for (let length = Math.min(3, width - 2); length > 0 && length <= width - 2; length++) {
    for (const start of [-length, differsAt]) {
      const labels = names.map((name, index) =>
        withEnding(name, spellings[index]!.slice(start).slice(0, length).join(''), width),
      );
      if (isClear(labels)) return labels;
    }
  }
  return undefined;
}

function withEnding(name: string, ending: string, width: number): string {
  if (widthOf(name) <= width) return name;
  return clip(clip(name, width - widthOf(ending)) + ending, width);
}
