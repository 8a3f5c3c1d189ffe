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
import { Confetti } from '../../components/confetti';
import { BigText, Drawing } from '../../components/drawing';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { Centred, Line, Muted, Typed } from '../../components/text';
import { insideBorder, useArea, useLook } from '../../display';
import { cardSize, cellFitting, drawCard } from '../../drawing/card';
import { useStore } from '../../store';
import { colors } from '../../theme';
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
  return (
    <Pane {...body} title="Check a claim" tone="accent" isCentred>
      <BigText
        text={typed || 'Claim!'}
        room={{ width: width - 4, height: Math.floor(height / 2) }}
        color={colors.accent}
      />
      <Box marginY={1}>
        <Line>
          Card number: <Typed>{typed}</Typed>
        </Line>
      </Box>
      <Muted>{describeStage(nightView(record).stage!)}</Muted>
    </Pane>
  );
}

function Verdict({ record, card }: { record: NightRecord; card: number }): ReactNode {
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
  const words = describeVerdict(verdict, card, stage!.pattern);
  return (
    <>
      <Box {...table} alignItems="center" justifyContent="center">
        <Drawing lines={face} />
      </Box>
      <Pane
        {...pane}
        title={`Card ${card}${hasBooks ? `, game ${game.number}` : ''}`}
        tone={tone}
        caption={stage!.prize}
        isCentred
      >
        <Confetti />
        <BigText
          text={headline}
          room={{
            width: pane.width - 2,
            height: pane.height - wrap(words, pane.width - 4).length - 6,
          }}
          color={colors[tone]}
        />
        <Box marginY={1}>
          <Centred bold>{words}</Centred>
        </Box>
        <Centred color={colors.muted}>{advice}</Centred>
      </Pane>
    </>
  );
}
