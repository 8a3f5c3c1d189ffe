import { Box, Text, Transform } from 'ink';
import type { ReactNode } from 'react';
import { centre, widest } from '../../text/width';
import { type Area, useLook } from '../display';
import { bigText } from '../drawing/lettering';

type DrawingProps = { lines: readonly string[]; width?: number };

/**
 * Ready-made lines: a card, a bracket or large letters. Ink lays out a placeholder, and so never
 * measures them again.
 */
export function Drawing({ lines, width = widest(lines) }: DrawingProps): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Box width={Math.max(1, width)} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => lines[row]!}>
        {'.' + '\n'.repeat(lines.length - 1)}
      </Transform>
    </Box>
  );
}

type BigTextProps = { text: string; area: Area; color: string; hasFallback?: boolean };

/** Words in letters as large as fit. If none fit, it shows nothing, or ordinary text with `hasFallback`. */
export function BigText({ text, area, color, hasFallback = false }: BigTextProps): ReactNode {
  const lines = bigText(text, area, useLook());
  if (lines.length === 0 && !hasFallback) return null;
  return <BigLines lines={lines.length === 0 ? [text] : lines} color={color} />;
}

type Props = { lines: readonly string[]; color: string | undefined };

export function BigLines({ lines, color }: Props): ReactNode {
  return (
    <Text color={color} bold wrap="truncate">
      {lines.map((line) => centre(line, widest(lines))).join('\n')}
    </Text>
  );
}
