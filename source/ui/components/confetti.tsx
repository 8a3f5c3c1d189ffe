import { times } from 'es-toolkit/compat';
import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import { useArea } from '../display';
import { StoreContext } from '../store';
import { hueAt } from '../theme';
import { Drawing } from './drawing';

const FLAKES = '★●*·■';
const CELLS_PER_FLAKE = 17;

/** The flakes that fall behind whatever follows this in its pane, while a win is celebrated. */
export function Confetti(): ReactNode {
  // The room's screen has no store, and nothing on it moves.
  const animation = useContext(StoreContext)?.state.animation;
  const { width, height } = useArea();
  if (animation?.name !== 'confetti') return null;
  const flakeAt = (column: number, row: number): string => {
    const noise = scramble(column, row - animation.frame);
    return noise % CELLS_PER_FLAKE === 0
      ? hueAt(noise >> 8).text(FLAKES.charAt(noise % FLAKES.length))
      : ' ';
  };
  return (
    <Box position="absolute">
      <Drawing
        lines={times(height, (row) => times(width, (column) => flakeAt(column, row)).join(''))}
      />
    </Box>
  );
}

/** A hash of a position, which looks random and is the same in every frame. */
function scramble(column: number, row: number): number {
  const mixed = Math.imul(column * 7919 + row * 104_729, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 9;
}
