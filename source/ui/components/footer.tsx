import { partition, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { worded } from '../../state/bingo/wording';
import { spaces, widthOf } from '../../text/width';
import { useArea } from '../display';
import { bindingsHere } from '../keymap';
import { useStore } from '../store';
import { theme } from '../theme';
import { Drawing } from './drawing';

const GAP = 2;
/** These keys come last, in this order. All but Esc are kept when others have to be dropped. */
const CLOSING_LABELS = ['?', 'esc', 'q', 'ctrl+c'];

/** As many as fit of the keys that work now. It stops short of the corner, where Windows would scroll. */
export function Footer(): ReactNode {
  const { state } = useStore();
  const { width } = useArea();
  // The keys on offer would give the result away.
  if (state.animation?.name === 'countdown') return null;

  const working = bindingsHere(state).flatMap(({ label, footer, whyNot }) =>
    footer && whyNot?.(state) === undefined ? [{ label, footer: worded(state, footer) }] : [],
  );
  const [essential, others] = partition(
    uniqBy(working, ({ footer }) => footer),
    ({ label }) => label !== 'esc' && CLOSING_LABELS.includes(label),
  );
  let space = width - 2 + GAP;
  const shown = [...essential, ...others]
    .filter(({ label, footer }) => (space -= widthOf(`${label} ${footer}`) + GAP) >= 0)
    .sort((a, b) => CLOSING_LABELS.indexOf(a.label) - CLOSING_LABELS.indexOf(b.label));
  const hints = shown.map(({ label, footer }) => keyHint(label, footer));
  return <Drawing lines={[` ${hints.join(spaces(GAP))}`]} width={width} />;
}

export function keyHint(label: string, word: string): string {
  return `${theme.selected(label)} ${word}`;
}
