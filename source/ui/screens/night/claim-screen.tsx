import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { NightRecord } from '../../../state/night/record';
import {
  describeStage,
  describeVerdict,
  nightView,
  outcomeFor,
  verdictOn,
} from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { wrap } from '../../../text/width';
import { Lines } from '../../components/lines';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { withCursor } from '../../components/text-field';
import { insideBorder, useArea, useLook } from '../../display';
import { centred } from '../../drawing/arrange';
import { cardSize, cellFitting, drawCard } from '../../drawing/card';
import { withConfetti } from '../../drawing/confetti';
import { bigText } from '../../drawing/lettering';
import { useStore } from '../../store';
import { theme } from '../../theme';
import { nightStatus } from './night-screen';

const VERDICTS = {
  win: { headline: 'Win!', tone: 'good', advice: 'Enter records the win.' },
  recorded: { headline: 'Won', tone: 'good', advice: 'This win is recorded already.' },
  late: { headline: 'Late', tone: 'gold', advice: 'Enter plays on, and ! overrules.' },
  'not-yet': { headline: 'Not yet', tone: 'bad', advice: 'Enter plays on.' },
} as const;

const NARROWEST_VERDICT = 30;

export function ClaimScreen({ screen: { card, typed } }: { screen: ScreenOf<'claim'> }): ReactNode {
  const record = recordOf(useStore().state, 'night');
  return (
    <GamePage status={nightStatus(record)}>
      {card === undefined ? (
        <CardQuestion record={record} typed={typed} />
      ) : (
        <Verdict record={record} card={card} />
      )}
    </GamePage>
  );
}

function CardQuestion({ record, typed }: { record: NightRecord; typed: string }): ReactNode {
  const body = useArea();
  const { width, height } = insideBorder(body);
  const big = bigText(
    typed || 'Claim!',
    { width: width - 4, height: Math.floor(height / 2) },
    useLook(),
  );
  const lines = [
    ...big.map((line) => theme.selected(line)),
    '',
    `Card number: ${withCursor(typed)}`,
    '',
    theme.muted(describeStage(nightView(record).stage!)),
  ];
  return (
    <Pane {...body} title="Check a claim" tone="accent">
      <Lines lines={centred(lines, { width, height })} />
    </Pane>
  );
}

function Verdict({ record, card }: { record: NightRecord; card: number }): ReactNode {
  const { animation } = useStore().state;
  const look = useLook();
  const body = useArea();
  const { game, stage, hasBooks } = nightView(record);
  const verdict = verdictOn(record, card);
  const { headline, tone, advice } = VERDICTS[outcomeFor(record, card)];

  const cell = cellFitting({
    width: Math.min(body.width - NARROWEST_VERDICT, Math.floor(body.width * 0.65)),
    height: body.height,
  });
  const table = {
    width: Math.min(body.width - NARROWEST_VERDICT, cardSize(cell).width + 4),
    height: body.height,
  };
  const face = drawCard({ ...verdict, lit: verdict.shape }, game.balls.at(-1), cell, look);
  const pane = { width: body.width - table.width, height: body.height };
  const inside = insideBorder(pane);
  const notes = [
    ...wrap(describeVerdict(verdict, card, stage!.pattern), inside.width - 2).map((line) =>
      theme.strong(line),
    ),
    '',
    ...wrap(advice, inside.width - 2).map((line) => theme.muted(line)),
  ];
  const big = bigText(
    headline,
    { width: inside.width, height: inside.height - notes.length - 1 },
    look,
  );
  return (
    <>
      <Box {...table}>
        <Lines lines={centred(face, table)} />
      </Box>
      <Pane
        {...pane}
        title={`Card ${card}${hasBooks ? `, game ${game.number}` : ''}`}
        tone={tone}
        caption={stage!.prize}
      >
        <Lines
          lines={withConfetti(
            centred([...big.map((line) => theme[tone](line)), '', ...notes], inside),
            animation,
          )}
        />
      </Pane>
    </>
  );
}
