import { type Key, useInput } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { clickIn, type Keystroke } from '../binding';

const NAMED_KEYS: [keyof Key, string][] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pageup'],
  ['pageDown', 'pagedown'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'esc'],
  ['backspace', 'backspace'],
  ['delete', 'delete'],
];

function nameOf(input: string, key: Key): string {
  if (clickIn(input)) return 'click';
  if (key.tab) return key.shift ? 'shift+tab' : 'tab';
  if (key.meta && (key.leftArrow || key.rightArrow)) {
    return key.leftArrow ? 'word-left' : 'word-right';
  }
  const named = NAMED_KEYS.find(([flag]) => key[flag]);
  if (named) return named[1];
  if (key.ctrl) return `ctrl+${input}`;
  return input === ' ' ? 'space' : [...input].length > 1 ? 'paste' : input;
}

/**
 * The listener for keys. It is mounted first and never subscribed again, so that it hears each key
 * before any text field does.
 */
export function Keyboard({ onKey }: { onKey: (keystroke: Keystroke) => void }): ReactNode {
  useInput(
    useCallback(
      (text, key) => onKey({ key: nameOf(text, key), text, at: performance.now() }),
      [onKey],
    ),
  );
  return null;
}
