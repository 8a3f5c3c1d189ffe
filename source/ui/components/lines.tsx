import { Transform } from 'ink';
import type { ReactNode } from 'react';
import { clip } from '../../text/width';
import { useArea } from '../display';

/**
 * Lines that are already laid out, cut to the room that there is. Ink only sees a placeholder for
 * each, because it measures every text that it is given and remembers it for ever.
 */
export function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  const { width, height } = useArea();
  const count = Math.min(lines.length, height);
  if (count < 1) return null;
  return (
    <Transform transform={(_, row) => clip(lines[row]!, width)}>
      {'.' + '\n'.repeat(count - 1)}
    </Transform>
  );
}
