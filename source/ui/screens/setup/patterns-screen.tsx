import type { ReactNode } from 'react';
import { knownPatterns } from '../../../state/night/programme-editor';
import { Page } from '../../components/page';
import { useArea } from '../../display';
import { type ScreenProps, useStore } from '../../store';
import { PatternOdds, PatternPane } from './pattern-odds';

export function PatternsScreen({ screen }: ScreenProps<'patterns'>): ReactNode {
  const pattern = knownPatterns(useStore().state)[screen.index]!;
  const { width, height } = useArea();
  const list = { width: Math.min(44, Math.floor(width * 0.6)), height };
  return (
    <Page title="Bingo night" status="Pick a pattern">
      <PatternOdds size={list} pattern={pattern} isList />
      <PatternPane pattern={pattern} size={{ width: width - list.width, height }} />
    </Page>
  );
}
