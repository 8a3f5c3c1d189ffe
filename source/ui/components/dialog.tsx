import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../text/width';
import { AreaContext, useArea } from '../display';
import { colors, type Tone } from '../theme';

type Props = { title?: string; tone: Tone; paragraphs: readonly string[]; children?: ReactNode };

/** The most rows that a text field, its error and the border can take. */
const ROWS_AROUND_TEXT = 9;

/** A box over the middle of the screen that is underneath. */
export function Dialog({ title, tone, paragraphs, children }: Props): ReactNode {
  const body = useArea();
  const inside = {
    width: Math.min(body.width - 8, 72) - 2,
    height: body.height - ROWS_AROUND_TEXT,
  };
  const lines = paragraphs.flatMap((text) => ['', ...wrap(text, inside.width - 2)]).slice(1);
  const mostLines = children ? inside.height : body.height - 4;
  return (
    <Box position="absolute" {...body} marginTop={1} alignItems="center" justifyContent="center">
      {/* The background blanks what is underneath, in the terminal's own colour. */}
      <Box backgroundColor="default" paddingX={1}>
        <Box
          width={inside.width + 2}
          flexDirection="column"
          borderStyle="round"
          borderColor={colors[tone]}
          padding={1}
        >
          <Text>
            {(lines.length > mostLines ? [...lines.slice(0, mostLines - 1), '…'] : lines).join(
              '\n',
            )}
          </Text>
          <AreaContext value={inside}>{children}</AreaContext>
        </Box>
        <Box position="absolute" marginLeft={1}>
          {title && <Text bold> {title} </Text>}
        </Box>
      </Box>
    </Box>
  );
}
