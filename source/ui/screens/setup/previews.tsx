import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { BALL_COUNT, FREE_MASK } from '../../../state/bingo/geometry';
import { firstCardOf } from '../../../state/bingo/setup';
import { cardsOf, describeJob } from '../../../state/cards-job';
import { bingoNames } from '../../../state/forms/bingo-form';
import { readCardsJob } from '../../../state/forms/cards-form';
import { readerOf } from '../../../state/forms/reducer';
import { patternNamed } from '../../../state/forms/shared-fields';
import { seedForSetUp } from '../../../state/session';
import { unlessRefused } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line } from '../../components/text';
import { type Area, useArea, useLook } from '../../display';
import { meter } from '../../drawing/arrange';
import { cellFitting, drawCard } from '../../drawing/card';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';
import { PatternOdds } from './pattern-odds';

export type PreviewProps = ScreenProps<'form'> & { size: Area };

export function BingoPreview({ screen, size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const names = bingoNames(state, screen.values);
  return (
    <Pane
      {...size}
      title={counted(names.length, 'player')}
      caption={`${BALL_COUNT} balls · 12 ways to win`}
      isCentred
    >
      <SampleCard numbers={firstCardOf(seedForSetUp(state))} heading={names[0] ?? ''} />
    </Pane>
  );
}

export function NightPreview({ screen, size }: PreviewProps): ReactNode {
  const { state } = useStore();
  return (
    <PatternOdds
      size={size}
      pattern={state.programme?.[0]?.[0]?.pattern ?? patternNamed(state, screen.values.pattern)}
    />
  );
}

export function CardsPreview({ screen, size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const job = unlessRefused(() => readCardsJob(state, readerOf(state, screen)));
  const [card] = job ? cardsOf({ ...job, count: 1 }) : [];
  const isBusy = state.task?.type === 'print-cards';
  return (
    <Pane {...size} title="The first card" isCentred>
      {job && card && (
        <SampleCard numbers={card.numbers} heading={compact([job.title, card.name]).join(' · ')} />
      )}
      {job && <Centred>{isBusy ? 'Making the cards…' : describeJob(job)}</Centred>}
      {isBusy && <Text color={colors.accent}>{meter(state.taskProgress, size.width - 6)}</Text>}
    </Pane>
  );
}

function SampleCard({
  numbers,
  heading,
}: {
  numbers: readonly number[];
  heading: string;
}): ReactNode {
  const { width, height } = useArea();
  const cell = cellFitting({ width, height: height - 5 });
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1}>
      <Line bold>{heading}</Line>
      <Drawing
        lines={drawCard({ numbers, marks: FREE_MASK, lit: 0 }, undefined, cell, useLook())}
      />
    </Box>
  );
}
