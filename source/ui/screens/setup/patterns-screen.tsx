import type { ReactNode } from 'react';
import { knownPatterns } from '../../../state/night/programme-editor';
import type { ScreenOf } from '../../../state/screens';
import { Lines } from '../../components/lines';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea } from '../../display';
import { useStore } from '../../store';
import { drawPatternPicture, PatternOdds } from './pattern-odds';

export function PatternsScreen({ screen }: { screen: ScreenOf<'patterns'> }): ReactNode {
  const pattern = knownPatterns(useStore().state)[screen.index]!;
  const { width, height } = useArea();
  const list = { width: Math.min(44, Math.floor(width * 0.6)), height };
  const preview = { width: width - list.width, height };
  return (
    <Page title="Bingo night" status="Pick a pattern">
      <PatternOdds size={list} chosen={pattern} isList />
      <Pane {...preview} title={pattern.title}>
        <Lines lines={drawPatternPicture(pattern, insideBorder(preview))} />
      </Pane>
    </Page>
  );
}
