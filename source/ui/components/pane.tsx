import { Box, Text, type TextProps } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { clip, widthOf } from '../../text/width';
import { type Area, AreaContext, insideBorder } from '../display';
import { colors, type Tone } from '../theme';

type Props = Area & {
  title?: string;
  /** At the right of the top border. */
  aside?: string;
  /** At the right of the bottom border. */
  caption?: string;
  tone?: Tone;
  isCentred?: boolean;
  paddingX?: number;
  children?: ReactNode;
};

/** A box of a fixed size with words in its border. What does not fit inside is cut off. */
export function Pane({
  width,
  height,
  title = '',
  aside = '',
  caption = '',
  tone = 'muted',
  isCentred = false,
  paddingX = 0,
  children,
}: Props): ReactNode {
  const inside = useMemo(() => insideBorder({ width, height }), [width, height]);
  const right = clip(aside, inside.width - 8);
  const left = clip(title, inside.width - 2 - (right ? widthOf(right) + 3 : 0));
  const foot = clip(caption, inside.width - 2);
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Box
        width={width}
        flexDirection="column"
        borderStyle="round"
        borderColor={colors[tone]}
        overflow="hidden"
      >
        <Box
          flexDirection="column"
          flexShrink={0}
          minHeight={inside.height}
          paddingX={paddingX}
          justifyContent={isCentred ? 'center' : 'flex-start'}
        >
          <AreaContext value={inside}>
            {/* Centred as one, since Yoga rounds half a row down for text and up for a box. */}
            {isCentred ? (
              <Box flexDirection="column" alignItems="center" justifyContent="center">
                {children}
              </Box>
            ) : (
              children
            )}
          </AreaContext>
        </Box>
      </Box>
      <BorderLabel row={0} column={1} text={left} bold />
      <BorderLabel row={0} column={width - widthOf(right) - 3} text={right} color={colors[tone]} />
      <BorderLabel
        row={height - 1}
        column={width - widthOf(foot) - 3}
        text={foot}
        color={colors[tone]}
      />
    </Box>
  );
}

function BorderLabel({
  row,
  column,
  text,
  ...style
}: TextProps & { row: number; column: number; text: string }): ReactNode {
  if (text === '') return null;
  return (
    <Box position="absolute" marginTop={row} marginLeft={column}>
      <Text {...style}> {text} </Text>
    </Box>
  );
}
