import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { CardNumbers, Variant } from '../../../state/bingo/geometry';
import { firstCardOf, withHuman } from '../../../state/bingo/setup';
import { blankFace } from '../../../state/bingo/view';
import { describeJob, packOf } from '../../../state/cards/job';
import { seedForSetUp } from '../../../state/games/session';
import { bingoNames } from '../../../state/setup/bingo-form';
import { readCardsJob } from '../../../state/setup/cards-form';
import { variantChosen } from '../../../state/setup/kind-fields';
import { knownPatterns } from '../../../state/setup/known-patterns';
import { programmeChosen, variantInHand } from '../../../state/setup/night-choices';
import { readerOf } from '../../../state/setup/reducer';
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
  const names = withHuman(
    bingoNames(state, screen.values),
    screen.values.human?.trim() || undefined,
  );
  const variant = variantChosen(state, screen.values);
  return (
    <Pane
      {...size}
      title={counted(names.length, 'player')}
      caption={`${variant.title} · ${variant.lines.size} lines`}
      isCentred
    >
      <SampleCard
        variant={variant}
        numbers={firstCardOf(variant, seedForSetUp(state))}
        heading={names[0] ?? ''}
      />
    </Pane>
  );
}

export function NightPreview({ screen, size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const patterns = knownPatterns(state, variantInHand(state));
  const { pattern } = programmeChosen(state, screen.values)[0]![0]!;
  return (
    <PatternOdds
      size={size}
      title="What to expect"
      patterns={patterns}
      index={patterns.findIndex(({ name }) => name === pattern.name)}
    />
  );
}

export function CardsPreview({ screen, size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const job = unlessRefused(() => readCardsJob(state, readerOf(state, screen), screen.values));
  const isBusy = state.task?.type === 'print-cards';
  return (
    <Pane {...size} title="The first card" isCentred>
      {job && (
        <SampleCard
          variant={packOf(job).variant}
          numbers={packOf(job).card(job.first, 1)}
          heading={compact([job.title, job.names[0]]).join(' · ')}
        />
      )}
      {job && <Centred>{isBusy ? 'Making the cards…' : describeJob(job)}</Centred>}
      {isBusy && <Text color={colors.accent}>{meter(state.taskProgress, size.width - 6)}</Text>}
    </Pane>
  );
}

function SampleCard({
  variant,
  numbers,
  heading,
}: {
  variant: Variant;
  numbers: CardNumbers;
  heading: string;
}): ReactNode {
  const { width, height } = useArea();
  const cell = cellFitting(variant, { width, height: height - 6 });
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1}>
      <Line bold>{heading || ' '}</Line>
      <Drawing lines={drawCard(variant, blankFace(numbers, variant), cell, useLook())} />
    </Box>
  );
}
