import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { clip, widthOf } from '../../text/width';
import { type Area, AreaContext, insideBorder } from '../display';
import { inkColor, theme, type Tone } from '../theme';
import { Lines } from './lines';

type Props = Area & {
  title?: string;
  /** At the right of the top border, and of the bottom one. */
  aside?: string;
  caption?: string;
  tone?: Tone;
  children: ReactNode;
};

export function Pane({
  width,
  height,
  title = '',
  aside = '',
  caption = '',
  tone = 'muted',
  children,
}: Props): ReactNode {
  const inside = useMemo(() => insideBorder({ width, height }), [width, height]);
  const right = clip(aside, inside.width - 8);
  const left = clip(title, inside.width - 2 - (right ? widthOf(right) + 3 : 0));
  const foot = clip(caption, inside.width - 2);
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      flexDirection="column"
      borderStyle="round"
      borderColor={inkColor(tone)}
    >
      <AreaContext value={inside}>
        {left && <BorderLabel row={-1} column={0} text={theme.strong(left)} />}
        {right && <BorderLabel row={-1} column={inside.width - widthOf(right) - 2} text={right} />}
        {foot && (
          <BorderLabel
            row={inside.height}
            column={inside.width - widthOf(foot) - 2}
            text={theme.muted(foot)}
          />
        )}
        {children}
      </AreaContext>
    </Box>
  );
}

function BorderLabel({
  row,
  column,
  text,
}: {
  row: number;
  column: number;
  text: string;
}): ReactNode {
  return (
    <Box position="absolute" marginTop={row} marginLeft={column} width={1} height={1}>
      <Lines lines={[` ${text} `]} />
    </Box>
  );
}
