import { times } from 'es-toolkit/compat';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { FREE_MASK, LINES, type Mask, maskWhere, SIDE } from './masks';

/** A way to win: any one of its masks, wholly marked. */
export type Pattern = { name: string; title: string; masks: readonly Mask[] };

const isEdge = (index: number): boolean => index === 0 || index === SIDE - 1;

const block = (top: number, left: number, height: number, width: number): Mask =>
  maskWhere(
    (row, column) => row >= top && row < top + height && column >= left && column < left + width,
  );

const everyBlock = (height: number, width: number): Mask[] =>
  times(SIDE - height + 1, (top) =>
    times(SIDE - width + 1, (left) => block(top, left, height, width)),
  ).flat();

export const LINE: Pattern = { name: 'line', title: 'Line', masks: LINES };

export const PATTERNS: readonly Pattern[] = [
  LINE,
  {
    name: 'two-lines',
    title: 'Two lines',
    masks: LINES.flatMap((line, index) => LINES.slice(index + 1).map((other) => line | other)),
  },
  { name: 'hardway', title: 'Hardway', masks: LINES.filter((line) => !(line & FREE_MASK)) },
  {
    name: 'corners',
    title: 'Four corners',
    masks: [maskWhere((row, column) => isEdge(row) && isEdge(column))],
  },
  {
    name: 'x',
    title: 'Letter X',
    masks: [maskWhere((row, column) => row === column || row + column === 4)],
  },
  { name: 'plus', title: 'Plus', masks: [maskWhere((row, column) => row === 2 || column === 2)] },
  { name: 't', title: 'Letter T', masks: [maskWhere((row, column) => row === 0 || column === 2)] },
  {
    name: 'frame',
    title: 'Frame',
    masks: [maskWhere((row, column) => isEdge(row) || isEdge(column))],
  },
  {
    name: 'stamp',
    title: 'Stamp',
    masks: [0, 3].flatMap((top) => [0, 3].map((left) => block(top, left, 2, 2))),
  },
  { name: 'six-pack', title: 'Six-pack', masks: [...everyBlock(2, 3), ...everyBlock(3, 2)] },
  { name: 'nine-pack', title: 'Nine-pack', masks: everyBlock(3, 3) },
  { name: 'blackout', title: 'Blackout', masks: [maskWhere(() => true)] },
];

export function findPattern(text: string): Pattern | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = ['fullhouse', 'coverall'].includes(bare(text)) ? 'blackout' : bare(text);
  return PATTERNS.find(({ name, title }) => bare(name) === wanted || bare(title) === wanted);
}

export function refusePattern(text: string): never {
  const names = PATTERNS.map(({ name }) => name).join(', ');
  return refuse(`There is no pattern or file called ${quoted(text)}. The patterns are ${names}.`);
}

export function customPattern(name: string, masks: readonly Mask[]): Pattern {
  if (masks.length === 0 || masks.some((mask) => (mask & ~FREE_MASK) === 0)) {
    refuse('A pattern needs at least one marked spot besides the free centre.');
  }
  return { name, title: name, masks };
}
