import { Box } from 'ink';
import type { ReactNode } from 'react';
import { times } from '../../text/numbers';
import { spaces, wrap } from '../../text/width';
import { type Area, useArea } from '../display';
import type { Tone } from '../theme';
import { Lines } from './lines';
import { Pane } from './pane';

type Props = {
  title: string;
  tone: Tone;
  paragraphs: readonly string[];
  children?: ReactNode;
  childRows?: number;
};

export function dialogTextWidth(body: Area): number {
  return Math.min(body.width - 8, 72) - 4;
}

/** A box over the middle of the screen that is underneath. */
export function Dialog({ title, tone, paragraphs, children, childRows = 0 }: Props): ReactNode {
  const body = useArea();
  const textWidth = dialogTextWidth(body);
  const all = paragraphs.flatMap((text) => [
    '',
    ...wrap(text, textWidth).map((line) => ` ${line}`),
  ]);
  const room = body.height - childRows - 3;
  const lines = all.length > room ? [...all.slice(0, room - 1), ' …'] : all;
  const size = { width: textWidth + 4, height: lines.length + childRows + 3 };
  return (
    <Box
      position="absolute"
      marginTop={1 + Math.floor((body.height - size.height) / 2)}
      marginLeft={Math.floor((body.width - size.width) / 2)}
    >
      <Box position="absolute" marginLeft={-1}>
        <Lines lines={times(size.height, () => spaces(size.width + 2))} />
      </Box>
      <Pane {...size} title={title} tone={tone}>
        <Lines lines={[...lines, '']} />
        {children}
      </Pane>
    </Box>
  );
}
