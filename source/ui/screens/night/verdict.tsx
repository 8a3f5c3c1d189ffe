import { difference } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { claimShown } from '../../../state/night/claim-shown';
import type { PublicNight } from '../../../state/night/record';
import { type Claim, nightView } from '../../../state/night/view';
import { describeCard } from '../../../state/night/wording';
import { wrap } from '../../../text/width';
import { Confetti } from '../../components/confetti';
import { BigText, Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line } from '../../components/text';
import { useArea, useLook } from '../../display';
import { cardSize, cellFitting, drawCard } from '../../drawing/card';
import { drawerOf } from '../../drawing/drawer';
import { colors } from '../../theme';

const VERDICTS = {
  win: { headline: 'Win!', tone: 'good' },
  recorded: { headline: 'Won', tone: 'good' },
  late: { headline: 'Late', tone: 'gold' },
  'not-yet': { headline: 'Not yet', tone: 'bad' },
} as const;

const NARROWEST_VERDICT = 22;

type VerdictProps = {
  record: PublicNight;
  card: number;
  claim: Claim;
  /** What to do next, on the host's screen. */
  advice?: string;
};

/** A claimed card beside its verdict. Only a win gets large letters. */
export function Verdict({ record, card, claim, advice }: VerdictProps): ReactNode {
  const look = useLook();
  const area = useArea();
  const view = nightView(record);
  const { variant, game } = view;
  const { headline, tone } = VERDICTS[claim.outcome];
  const widestCard = area.width - NARROWEST_VERDICT;
  const share = Math.floor(area.width * drawerOf(variant).claimedCardShare);
  const cell = cellFitting(variant, { ...area, width: Math.min(widestCard, share) });
  const cardWidth = Math.min(widestCard, cardSize(variant, cell).width + 4);
  const pane = { ...area, width: area.width - cardWidth };
  const { face, words } = claimShown(view, card, claim, advice !== undefined);
  const space = {
    width: pane.width - 2,
    height: pane.height - 2 - wrap(words, pane.width - 4).length,
  };

  return (
    <>
      <Box width={cardWidth} alignItems="center" justifyContent="center" flexShrink={0}>
        <Drawing lines={drawCard(variant, face, cell, look)} />
      </Box>
      <Pane
        {...pane}
        title={`${describeCard(view, card)}${view.hasBooks ? `, game ${game.number}` : ''}`}
        tone={tone}
        caption={advice ?? claim.stage.prize}
        isCentred
      >
        <Confetti />
        {tone === 'good' ? (
          <BigText text={headline} area={space} color={colors[tone]} />
        ) : (
          space.height > 1 && (
            <Line color={colors[tone]} bold inverse>
              {` ${headline.toUpperCase()} `}
            </Line>
          )
        )}
        <Centred bold>{words}</Centred>
      </Pane>
    </>
  );
}

type HeardProps = {
  record: PublicNight;
  balls: readonly number[];
  doubt?: string;
  children?: ReactNode;
};

/** The balls that have been read out from a shop-bought card, each ticked or crossed. */
export function Heard({ record, balls, doubt, children }: HeardProps): ReactNode {
  const { variant, game } = nightView(record);
  const uncalled = difference(balls, game.balls);
  const areAllCalled = balls.length > 0 && uncalled.length === 0;

  return (
    <Pane
      {...useArea()}
      title="Checking a claim"
      tone={uncalled.length > 0 ? 'bad' : areAllCalled && !doubt ? 'good' : 'accent'}
      caption={doubt ?? (areAllCalled ? `All ${balls.length} called` : '')}
      paddingX={1}
    >
      {children}
      <Box flexGrow={1} flexWrap="wrap" columnGap={3} justifyContent="center">
        {balls.map((ball) => (
          <Text key={ball} bold color={uncalled.includes(ball) ? colors.bad : colors.good}>
            {uncalled.includes(ball) ? '✗' : '✓'} {variant.nameOf(ball)}
          </Text>
        ))}
      </Box>
    </Pane>
  );
}
