import { Box, Transform, useInput } from 'ink';
import TextInput, { type Props as InputProps } from 'ink-text-input';
import { type ReactNode, useState } from 'react';
import { clip, keepVisible } from '../../text/width';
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
  return (
    <Box height={1} flexShrink={0}>
      <Box width={labelWidth} flexShrink={0}>
        <Lines lines={[label]} />
      </Box>
      {isFocused ? (
        <Box width={UNWRAPPED} flexShrink={0}>
          <Transform transform={(line) => keepVisible(line, CURSOR, room)}>
            <Input
              key={revision}
              value={value}
              placeholder={placeholder}
              onChange={(text) => dispatch({ type: 'change-text', text, revision })}
            />
          </Transform>
        </Box>
      ) : (
        <Lines lines={[clip(value || placeholder, room)]} />
      )}
    </Box>
  );
}

/** TextInput lets its cursor step off either end, and then types in the wrong place. So it starts afresh there. */
function Input(props: InputProps): ReactNode {
  const [{ fromEnd, restarts }, setCursor] = useState({ fromEnd: 0, restarts: 0 });
  useInput((_, { leftArrow, rightArrow }) => {
    const next = fromEnd + Number(leftArrow) - Number(rightArrow);
    if (next < 0 || next > props.value.length) setCursor({ fromEnd: 0, restarts: restarts + 1 });
    else if (next !== fromEnd) setCursor({ fromEnd: next, restarts });
  });
  return <TextInput key={restarts} {...props} />;
}

/** For the prompts that take only digits, where the other keys go on working. */
export function withCursor(typed: string): string {
  return theme.strong(typed) + theme.selected('_');
}
