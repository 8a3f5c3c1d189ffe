import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Sentence } from '../../state/tournament/story';
import { wrap } from '../../text/width';
import { Pane } from '../components/pane';
import { Line } from '../components/text';
import type { Area } from '../display';
import { colors } from '../theme';

const STYLES = { muted: { color: colors.muted }, win: { color: colors.good, bold: true } };

type Props = { sentences: readonly Sentence[]; size: Area; title?: string };

/** The last of some sentences, as many as fit. With a `title` they are in a pane. */
export function Story({ sentences, size, title }: Props): ReactNode {
  const height = title ? size.height - 2 : size.height;
  const rows = sentences
    .slice(-height)
    .flatMap(({ text, style }) => wrap(text, size.width - 4).map((line) => ({ line, style })))
    .slice(-height)
    .map(({ line, style }, row) => (
      <Line key={row} {...(style && STYLES[style])}>
        {line}
      </Line>
    ));
  return title ? (
    <Pane {...size} title={title} paddingX={1}>
      {rows}
    </Pane>
  ) : (
    <Box {...size} flexDirection="column" paddingX={2}>
      {rows}
    </Box>
  );
}
