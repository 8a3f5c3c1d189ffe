import { Box } from 'ink';
import type { ReactNode } from 'react';
import { padEnd, wrap } from '../../text/width';
import { useArea, useLook } from '../display';
import { useStore } from '../store';
import { theme } from '../theme';
import { Lines } from './lines';

const MOST_LINES = 3;

/** Bands over the foot of the body: the answer to the last key, and any trouble with saving. */
export function Notices(): ReactNode {
  const { notice, saveTrouble } = useStore().state;
  const { width, height } = useArea();
  const { hasColor } = useLook();
  const band = (text: string, tone: 'info' | 'warning'): string[] =>
    wrap(`${tone === 'warning' ? '! ' : ''}${text}`, width - 2)
      .slice(0, MOST_LINES)
      .map((line) => (hasColor ? theme[tone] : theme.inverse)(padEnd(` ${line}`, width)));
  const lines = [
    ...(notice ? band(notice.text, notice.tone) : []),
    ...(saveTrouble ? band(saveTrouble, 'warning') : []),
  ];
  return (
    <Box position="absolute" marginTop={height + 1 - lines.length}>
      <Lines lines={lines} />
    </Box>
  );
}
