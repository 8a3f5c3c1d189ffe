import type { ReactNode } from 'react';
import { roughMean } from '../../engine/odds/rough';
import { minutesFor } from '../../state/bingo/odds';
import {
  describeOddsContext,
  oddsQuestionInContext,
  patternsListed,
  variantInContext,
} from '../../state/setup/odds-context';
import { drawnPattern } from '../../state/setup/pattern-picker';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { Drawing } from '../components/drawing';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Line } from '../components/text';
import { useArea } from '../display';
import { drawShapeOf } from '../drawing/pattern';
import { type ScreenProps, useStore } from '../store';
import { PatternOdds, PatternPane } from './pattern-odds';

export function PatternsScreen({
  screen: { typed: filter, index },
}: ScreenProps<'patterns'>): ReactNode {
  const patterns = patternsListed(useStore().state, filter);
  const { width, height } = useArea();
  const list = { width: Math.min(48, Math.floor(width * 0.6)), height };
  return (
    <Page title="Patterns" status="Pick a pattern">
      <PatternOdds
        size={list}
        title={filter ? `Find: ${filter}_` : 'Type to find one'}
        patterns={patterns}
        index={index}
      />
      <PatternPane pattern={patterns[index]} size={{ width: width - list.width, height }} />
    </Page>
  );
}

export function DrawingScreen({
  screen: { mask, spot, turns },
}: ScreenProps<'drawing'>): ReactNode {
  const { state } = useStore();
  const body = useArea();
  const pattern = unlessRefused(() => drawnPattern(state, ''));
  const question = pattern && oddsQuestionInContext(state, pattern);
  const mean = question && roughMean(question);
  return (
    <Page title="Patterns" status="Draw your own">
      <Pane
        {...body}
        title={turns ? 'Any way round' : 'As it is drawn'}
        caption={describeOddsContext(state)}
        isCentred
      >
        <Drawing
          lines={drawShapeOf(
            variantInContext(state),
            mask,
            { width: body.width - 4, height: body.height - 4 },
            spot,
          )}
        />
        <Line>
          {mean
            ? `About ${Math.round(mean)} calls, or ${counted(Math.round(minutesFor(mean, state.secondsPerCall)) || 1, 'minute')}`
            : 'Move with the arrows, and press Space to mark a spot.'}
        </Line>
      </Pane>
    </Page>
  );
}
