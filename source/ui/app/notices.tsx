import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { padEnd, wrap } from '../../text/width';
import { useArea, useLook } from '../display';
import { useStore } from '../store';
import { colors } from '../theme';

const MOST_LINES = 3;

/** Coloured bands just above the footer: the message from the last key, and any trouble with saving. */
export function Notices(): ReactNode {
  const { notice, saveTrouble } = useStore().state;
  const { height } = useArea();
  return (
    <Box position="absolute" height={height + 1} flexDirection="column" justifyContent="flex-end">
      {notice && <Band {...notice} />}
      {saveTrouble && <Band text={saveTrouble} tone="warning" />}
    </Box>
  );
}

function Band({ text, tone }: { text: string; tone: 'info' | 'warning' }): ReactNode {
  const { width } = useArea();
  const lines = wrap(`${tone === 'warning' ? '! ' : ''}${text}`, width - 2).slice(0, MOST_LINES);
  return (
    <Text bold color={colors.white} backgroundColor={colors[tone]} inverse={!useLook().hasColor}>
      {lines.map((line) => padEnd(` ${line}`, width)).join('\n')}
    </Text>
  );
}
