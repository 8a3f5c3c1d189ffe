import type { ReactNode } from 'react';
import { widthOf } from '../../text/width';
import { useArea } from '../display';
import { workingBindings } from '../keymap';
import type { Binding } from '../keys/binding';
import { useStore } from '../store';
import { theme } from '../theme';
import { Lines } from './lines';

const GAP = '  ';
const CLOSING_LABELS = ['?', 'esc', 'q', 'ctrl+c'];

const isVital = ({ word }: Binding): boolean => word === 'help' || word === 'quit';
const entryFor = ({ label, word }: Binding): string => `${theme.selected(label)} ${word}`;

/** The keys that work now, for as long as they fit. It stops short of the corner, where Windows would scroll. */
export function Footer(): ReactNode {
  const { state } = useStore();
  const { width } = useArea();
  // The keys on offer would give the result away.
  if (state.animation?.name === 'countdown') return null;

  const named = workingBindings(state).filter(
    ({ word }, index, all) => word && all.findIndex((other) => other.word === word) === index,
  );
  let room = width - 2 + GAP.length;
  const shown = [...named.filter(isVital), ...named.filter((binding) => !isVital(binding))]
    .filter((binding) => (room -= widthOf(entryFor(binding)) + GAP.length) >= 0)
    .sort((a, b) => CLOSING_LABELS.indexOf(a.label) - CLOSING_LABELS.indexOf(b.label));
  return <Lines lines={[` ${shown.map(entryFor).join(GAP)}`]} />;
}
