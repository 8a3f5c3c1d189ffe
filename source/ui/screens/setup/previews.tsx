import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { CardNumbers, Variant } from '../../../state/bingo/geometry';
import { likelyVariant } from '../../../state/bingo/kind-settings';
import { bingoNames, firstCardOf } from '../../../state/bingo/settings';
import { blankFace } from '../../../state/bingo/view';
import { describeJob, packOf } from '../../../state/cards/job';
import { newCardsJob } from '../../../state/cards/settings';
import { freshSeed, seedForSetUp } from '../../../state/games/session';
import { resolvedIn, settingsIn } from '../../../state/setup/drafts';
import { variantInHand } from '../../../state/setup/in-hand';
import { knownPatterns } from '../../../state/setup/known-patterns';
import { accepted } from '../../../state/setup/settings';
import { unlessRefused } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line } from '../../components/text';
import { type Area, useArea, useLook } from '../../display';
import { meter } from '../../drawing/arrange';
import { cellFitting, drawCard } from '../../drawing/card';
import { useStore } from '../../store';
import { colors } from '../../theme';
import { PatternOdds } from './pattern-odds';

export type PreviewProps = { size: Area };

export function BingoPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const settings = settingsIn(state, 'bingo');
  const names = bingoNames(settings);
  const variant = likelyVariant(settings);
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

export function NightPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const patterns = knownPatterns(state, variantInHand(state));
  const { pattern } = settingsIn(state, 'night').programme[0]![0]!;
  return (
    <PatternOdds
      size={size}
      title="What to expect"
      patterns={patterns}
      index={patterns.findIndex(({ name }) => name === pattern.name)}
    />
  );
}

export function CardsPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const job = unlessRefused(() =>
    newCardsJob(accepted(resolvedIn(state, 'cards')), freshSeed(state)),
  );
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
