import { Box, type BoxProps } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { AreaContext, insideBorder, type Area } from '../display';
import { edgesOf, type Frame } from '../drawing/arrange';
import { Middle } from './text';

type Props = Area &
  Partial<Frame> & { isCentred?: boolean; paddingX?: number; children?: ReactNode };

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
  const border = useMemo(
    () => borderOf({ title, aside, caption, tone }, inside.width),
    [title, aside, caption, inside.width, tone],
  );
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      flexDirection="column"
      borderStyle={border}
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
          {isCentred ? <Middle>{children}</Middle> : children}
        </AreaContext>
      </Box>
    </Box>
  );
}

/** Ink cannot put words in a border, but a corner may be any text. So each left corner is its whole edge. */
function borderOf(frame: Frame, width: number): BoxProps['borderStyle'] {
  const { top, side, bottom } = edgesOf(frame, width);
  const unused = { top: '', topRight: '', bottom: '', bottomRight: '' };
  return { topLeft: top, left: side, right: side, bottomLeft: bottom, ...unused };
}
