import { Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useContext } from 'react';
import { atCaret } from '../../state/app/text-entry';
import { graphemes, keepEnd, widthOf } from '../../text/width';
import { FocusContext, useStore } from '../store';
import { colors } from '../theme';
import { Cell } from './text';

type Props = {
  width: number;
  value: string; /** What it stands for while it is empty. With `isHint`, that is only advice. */
  placeholder?: string;
  isHint?: boolean;
  isFocused: boolean;
};

/**
 * A line of text being edited. TextInput lacks Home and End and splits emoji, so it gets only the
 * text before the caret.
 */
export function TextField({ width, value, placeholder = '', isHint, isFocused }: Props): ReactNode {
  const { state, dispatchFromWidget, eventCount } = useStore();
  if (!useContext(FocusContext) || !isFocused) {
    return (
      <Cell width={width} color={value === '' && isHint ? colors.muted : undefined}>
        {value || placeholder}
      </Cell>
    );
  }

  const [before, after] = atCaret(value, state.afterCaret);
  const shown = keepEnd(before, width - Math.min(3, widthOf(after) + 1));
  const [underCaret = ' ', ...rest] = graphemes(value === '' ? placeholder : after);
  return (
    <Cell width={width}>
      <Text inverse={state.afterCaret === 'all'}>
        <TextInput
          key={eventCount}
          value={shown}
          showCursor={false}
          onChange={(text) =>
            dispatchFromWidget({ type: 'type-text', text: text.slice(shown.length) })
          }
        />
      </Text>
      <Text inverse>{underCaret}</Text>
      <Text color={value === '' ? colors.muted : undefined}>{rest.join('')}</Text>
    </Cell>
  );
}
