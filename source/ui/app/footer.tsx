import { partition, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { worded } from '../../state/setup/wording';
import { spaces, widthOf } from '../../text/width';
import { useArea } from '../display';
import { bindingsHere } from './keymap';
import { useStore } from '../store';
import { theme } from '../theme';
import { Drawing } from '../components/drawing';

const GAP = 2;
/** The keys that come last, in this order. All but Esc are kept when others have to be dropped. */
const CLOSING_KEYS = ['?', 'esc', 'q', 'tab+q', 'ctrl+c'];

/** The footer: as many as fit of the keys that work now. It stops short of the corner, where Windows would scroll. */
export function Footer(): ReactNode {
  const { state } = useStore();
  const { width } = useArea();
  // The keys on offer would give the result away.
  if (state.animation?.name === 'countdown') return null;

  const working = bindingsHere(state).flatMap(({ keys, label, footer, whyNot }) =>
    footer && whyNot?.(state) === undefined
      ? [{ key: keys[0]!, label, footer: worded(state, footer) }]
      : [],
  );
  const [essential, others] = partition(
    uniqBy(working, ({ footer }) => footer),
    ({ key }) => key !== 'esc' && CLOSING_KEYS.includes(key),
  );
  let space = width - 2 + GAP;
  const shown = [...essential, ...others]
    .filter(({ label, footer }) => (space -= widthOf(`${label} ${footer}`) + GAP) >= 0)
    .sort((a, b) => CLOSING_KEYS.indexOf(a.key) - CLOSING_KEYS.indexOf(b.key));
  const hints = shown.map(({ label, footer }) => keyHint(label, footer));
  return <Drawing lines={[` ${hints.join(spaces(GAP))}`]} width={width} />;
}

export function keyHint(label: string, word: string): string {
  return `${theme.selected(label)} ${word}`;
}
