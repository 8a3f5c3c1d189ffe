import { Box, Text, type BoxProps, type TextProps } from 'ink';
import { memo, type ReactNode } from 'react';
import { wrap } from '../../text/width';
import { useArea } from '../display';
import { colors } from '../theme';

/** A line of text, cut at the edge of its box. */
export const Line = memo(function Line(props: TextProps): ReactNode {
  return <Text wrap="truncate" {...props} />;
});

export function Muted(props: TextProps): ReactNode {
  return <Line color={colors.muted} {...props} />;
}

/** Several lines in one style, each cut at the edge of its box. */
export function Lines({ lines, ...style }: TextProps & { lines: readonly string[] }): ReactNode {
  return lines.map((line, row) => (
    <Line key={row} {...style}>
      {line}
    </Line>
  ));
}

/** A column with its contents in the middle. */
export function Middle(props: BoxProps & { children: ReactNode }): ReactNode {
  return <Box flexDirection="column" alignItems="center" justifyContent="center" {...props} />;
}

/** A text wrapped to the pane, with each line in the middle. The spaces beside it keep confetti off its words. */
export function Centred({ children, ...style }: TextProps & { children: string }): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {wrap(children, useArea().width - 2).map((line, row) => (
        <Text key={row} {...style}>
          {` ${line} `}
        </Text>
      ))}
    </Box>
  );
}

type Props = TextProps & { width?: number; isRight?: boolean };

/** A line of a fixed width, in a row. Without a width, it takes what is left. */
export function Cell({ width, isRight = false, ...text }: Props): ReactNode {
  return (
    <Box
      width={width ?? 0}
      flexGrow={width === undefined ? 1 : 0}
      flexShrink={0}
      justifyContent={isRight ? 'flex-end' : 'flex-start'}
    >
      <Line {...text} />
    </Box>
  );
}

/** Digits being typed, with a cursor. Unlike a text field, it leaves the other keys working. */
export function Typed({ children }: { children: string }): ReactNode {
  return (
    <Text bold>
      {children}
      <Text color={colors.accent}>_</Text>
    </Text>
  );
}

/** Why some input was refused, short enough to leave its field in view. */
export function Complaint({ children }: { children: string | undefined }): ReactNode {
  const { width } = useArea();
  const lines = children === undefined ? [] : wrap(`✗ ${children}`, width - 4).slice(0, 4);
  return (
    lines.length > 0 && (
      <Text color={colors.bad} bold>
        {lines.join('\n')}
      </Text>
    )
  );
}

/** The style of a winner, or of the player's own name. */
export const GOLD = { color: colors.gold, bold: true };
