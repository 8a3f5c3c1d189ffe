import { Box, Transform } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactNode } from 'react';
import { atCaret } from '../../state/text-entry';
import { clip, graphemes, keepVisible } from '../../text/width';
import { useStore } from '../store';
import { theme } from '../theme';
import { Lines } from './lines';

type Props = {
  label: string;
  labelWidth: number;
  width: number;
  value: string;
  placeholder?: string;
  isFocused: boolean;
};

/** Wide enough that Ink never wraps the text. It is cut around the cursor instead. */
const UNWRAPPED = 10_000;
const CURSOR = '\x1b[7m';

export function TextField({
  label,
  labelWidth,
  width,
  value,
  placeholder = '',
  isFocused,
}: Props): ReactNode {
  const { state, dispatch } = useStore();
  const revision = state.fieldRevision;
  const room = width - labelWidth;
  const [before, after] = atCaret(value, state.afterCaret);
  const [under = ' ', ...rest] = graphemes(value === '' ? placeholder : after);
  return (
    <Box height={1} flexShrink={0}>
      <Box width={labelWidth} flexShrink={0}>
        <Lines lines={[label]} />
      </Box>
      {isFocused ? (
        <Box width={UNWRAPPED} flexShrink={0}>
          <Transform transform={(line) => keepVisible(line, CURSOR, room)}>
            <TextInput
              key={revision}
              value={before}
              showCursor={false}
              onChange={(text) =>
                dispatch({ type: 'type-text', text: text.slice(before.length), revision })
              }
            />
            {theme.inverse(under) + (value === '' ? theme.muted : String)(rest.join(''))}
          </Transform>
        </Box>
      ) : (
        <Lines lines={[clip(value || placeholder, room)]} />
      )}
    </Box>
  );
}

/** For the prompts that take only digits, where the other keys go on working. */
export function withCursor(typed: string): string {
  return theme.strong(typed) + theme.selected('_');
}
