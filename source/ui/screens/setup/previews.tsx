import type { ReactNode } from 'react';
import { BALL_COUNT, FREE_MASK } from '../../../state/bingo/geometry';
import { firstCardOf } from '../../../state/bingo/setup';
import { cardsOf, describeJob } from '../../../state/cards-job';
import { bingoNames } from '../../../state/forms/bingo-form';
import { readCardsJob } from '../../../state/forms/cards-form';
import { readerOf } from '../../../state/forms/reducer';
import { patternNamed } from '../../../state/forms/shared-fields';
import { tournamentNames } from '../../../state/forms/tournament-form';
import type { ScreenOf } from '../../../state/screens';
import { seedForSetUp } from '../../../state/session';

import { throwName } from '../../../state/tournament/view';
import { unlessRefused } from '../../../text/input-error';
import { chunks, counted } from '../../../text/numbers';
import { widest, wrap } from '../../../text/width';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, type Look, useArea, useLook } from '../../display';
import { block, centred, meter, sideBySide } from '../../drawing/arrange';
import { cellFitting, drawCard } from '../../drawing/card';
import { drawHand } from '../../drawing/hands';
import { shortNames } from '../../drawing/short-names';
import { useStore } from '../../store';
import { hueAt, theme } from '../../theme';
import { PatternOdds } from './pattern-odds';

type Props = { screen: ScreenOf<'form'>; size: Area };

export function TournamentPreview({ screen, size }: Props): ReactNode {
  const names = tournamentNames(useStore().state, screen.values);
  const look = useLook();
  const inside = insideBorder(size);
  const rule = inside.height >= 30 ? drawRule(inside.width, look) : [];
  const rows = Math.min(
    inside.height - rule.length,
    Math.max(8, Math.ceil(names.length / Math.floor(inside.width / 24))),
  );
  const columns = Math.min(Math.ceil(names.length / rows), Math.floor(inside.width / 10));
  const width = Math.min(widest(names), Math.floor(inside.width / columns) - 2);
  const shown = shortNames(names, width).slice(0, rows * columns);
  const list = sideBySide(
    chunks(shown, Math.max(1, Math.ceil(shown.length / columns))),
    inside.width > 2 * columns * width ? '      ' : '  ',
  );
  return (
    <Pane
      {...size}
      title="The field"
      caption={shown.length < names.length ? `and ${names.length - shown.length} more` : ''}
    >
      <Lines lines={centred([...rule, ...list], inside)} />
    </Pane>
  );
}

function drawRule(width: number, look: Look): string[] {
  const room = { width: Math.floor(width / 3) - 2, height: 14 };
  const hands = (['paper', 'scissors', 'rock'] as const).map((thrown, index) => {
    const hand = block(drawHand(thrown, 0, room, look)).map((line) => hueAt(index).text(line));
    return centred([...hand, '', theme.strong(throwName(thrown))], { ...room, height: 0 });
  });
  return [...sideBySide(hands, '  '), '', ''];
}

export function BingoPreview({ screen, size }: Props): ReactNode {
  const { state } = useStore();
  const names = bingoNames(state, screen.values);
  return (
    <Pane
      {...size}
      title={counted(names.length, 'player')}
      caption={`${BALL_COUNT} balls · 12 ways to win`}
    >
      <SampleCard numbers={firstCardOf(seedForSetUp(state))} heading={names[0] ?? ''} notes={[]} />
    </Pane>
  );
}

export function NightPreview({ screen, size }: Props): ReactNode {
  const { state } = useStore();
  return (
    <PatternOdds
      size={size}
      chosen={state.programme?.[0]?.[0]?.pattern ?? patternNamed(state, screen.values.pattern)}
      isList={false}
    />
  );
}

export function CardsPreview({ screen, size }: Props): ReactNode {
  const { state } = useStore();
  const { width } = insideBorder(size);
  const job = unlessRefused(() => readCardsJob(state, readerOf(state, screen)));
  const [card] = job ? cardsOf({ ...job, count: 1 }) : [];
  const progress =
    state.task?.type === 'print-cards'
      ? ['Making the PDF…', theme.accent(meter(state.taskProgress, width - 4))]
      : undefined;
  return (
    <Pane {...size} title="The first card">
      {job && card && (
        <SampleCard
          numbers={card.numbers}
          heading={[job.title, card.name].filter(Boolean).join(' · ')}
          notes={progress ?? wrap(describeJob(job), width - 2)}
        />
      )}
    </Pane>
  );
}

function SampleCard({
  numbers,
  heading,
  notes,
}: {
  numbers: readonly number[];
  heading: string;
  notes: readonly string[];
}): ReactNode {
  const area = useArea();
  const look = useLook();
  const cell = cellFitting({ width: area.width, height: area.height - notes.length - 3 });
  const card = block(drawCard({ numbers, marks: FREE_MASK, lit: 0 }, undefined, cell, look));
  return <Lines lines={centred([theme.strong(heading), '', ...card, '', ...notes], area)} />;
}
