import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { likelyVariant } from '../../state/bingo/kind-settings';
import { bingoNames, firstCardOf } from '../../state/bingo/settings';
import { blankFace } from '../../state/bingo/view';
import { adviceOnLength, describeForecast } from '../../state/cards/forecast';
import { describeJob, packOf } from '../../state/cards/job';
import { newCardsJob } from '../../state/cards/settings';
import { freshSeed, seedForSetUp } from '../../state/core/session';
import { accepted } from '../../state/core/settings';
import { resolvedIn, settingsIn } from '../../state/setup/drafts';
import { rowsOfGames } from '../../state/setup/programme';
import { worded } from '../../state/setup/wording';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { widest } from '../../text/width';
import { Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Table } from '../components/table';
import { Centred, Line, Muted } from '../components/text';
import { useArea, useLook, type Area } from '../display';
import { meter, moreBelow } from '../drawing/arrange';
import { cellFitting, cutEachWord, drawCard } from '../drawing/card';
import { useStore } from '../store';
import { colors } from '../theme';
import { PatternPane } from './pattern-odds';
import { useExpectations } from './use-expectations';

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

const SHORTEST_PATTERN_PANE = 11;

/** The programme that has been chosen and how long it takes, over the first pattern if there is space. */
export function NightPreview({ size }: PreviewProps): ReactNode {
  const { programme, secondsPerCall } = settingsIn(useStore().state, 'night');
  const rows = rowsOfGames(programme, 0);
  const spare = size.height - rows.length - 2;
  const below = { ...size, height: spare >= SHORTEST_PATTERN_PANE ? spare : 0 };
  const shown = rows.slice(0, size.height - 2);
  const { meanOf, evening } = useExpectations(rows, shown, secondsPerCall);
  const columns = [
    { width: String(programme.length).length },
    {},
    {
      width: Math.min(
        Math.floor(size.width / 3),
        widest(shown.map(({ prize }) => prize || '00 calls')),
      ),
      isRight: true,
    },
  ];
  return (
    <Box flexDirection="column">
      <Pane
        width={size.width}
        height={size.height - below.height}
        title="Programme"
        aside={moreBelow(rows.length - shown.length)}
        caption={evening}
        paddingX={1}
      >
        <Table
          columns={columns}
          columnGap={1}
          rows={shown.map((row) => ({
            cells: [
              row.stage === 0 ? row.game + 1 : '',
              row.pattern.title,
              row.prize || <Muted>{Math.round(meanOf(row))} calls</Muted>,
            ],
          }))}
        />
      </Pane>
      {below.height > 0 && <PatternPane pattern={rows[0]!.pattern} size={below} />}
    </Box>
  );
}

export function CardsPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const job = unlessRefused(() =>
    newCardsJob(accepted(resolvedIn(state, 'cards')), freshSeed(state)),
  );
  const advice = job && adviceOnLength(job, settingsIn(state, 'cards'));
  const isBusy = state.task?.type === 'print-cards';
  return (
    <Pane {...size} title={worded(state, 'The first card')} isCentred>
      {job && (
        <SampleCard
          variant={packOf(job).variant}
          numbers={packOf(job).card(job.first, 1)}
          heading={compact([job.title, job.names[0]]).join(' · ')}
          rowsBelow={advice ? 6 : 3}
        />
      )}
      {job && <Centred>{isBusy ? worded(state, 'Making the cards…') : describeJob(job)}</Centred>}
      {job && !isBusy && <Centred bold>{describeForecast(job)}</Centred>}
      {advice && !isBusy && <Centred color={colors.gold}>{advice}</Centred>}
      {isBusy && <Text color={colors.accent}>{meter(state.taskProgress, size.width - 6)}</Text>}
    </Pane>
  );
}

type Props = { variant: Variant; numbers: CardNumbers; heading: string; rowsBelow?: number };

function SampleCard({ variant, numbers, heading, rowsBelow = 1 }: Props): ReactNode {
  const { width, height } = useArea();
  const cell = cellFitting(variant, {
    width,
    height: Math.min(height - 5 - rowsBelow, 4 * variant.rows),
  });
  const picture = { ...blankFace(numbers, variant), shorten: cutEachWord };
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1}>
      <Line bold>{heading || ' '}</Line>
      <Drawing lines={drawCard(variant, picture, cell, useLook())} />
    </Box>
  );
}
