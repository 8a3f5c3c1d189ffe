import type { AppState } from '../../state/app-state';
import { mapCharacters, unstyled, widthOf } from '../../text/width';
import { hueAt } from '../theme';

const FLAKES = '★●*·■';
const CELLS_PER_FLAKE = 17;
const CLEARANCE = 2;

/** While a win is celebrated, flakes fall through the blank margins of padded lines. */
export function withConfetti(lines: string[], animation: AppState['animation']): string[] {
  if (animation?.name !== 'confetti') return lines;
  return lines.map((line, row) => {
    const bare = unstyled(line);
    const textEnd = widthOf(bare.trimEnd());
    const textStart = bare.length - bare.trimStart().length;
    return mapCharacters(line, (character, column) => {
      const noise = scramble(column, row - animation.frame);
      const isClear =
        column <= textStart - CLEARANCE || column > textEnd + CLEARANCE || textEnd === 0;
      return isClear && noise % CELLS_PER_FLAKE === 0
        ? hueAt(noise >> 8).text(FLAKES[noise % FLAKES.length]!)
        : character;
    });
  });
}

function scramble(column: number, row: number): number {
  const mixed = Math.imul(column * 7919 + row * 104_729, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 9;
}
