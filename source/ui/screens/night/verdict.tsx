import { compact, difference } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { claimShown } from '../../../state/night/claim-shown';
import type { PublicNight } from '../../../state/night/record';
import { type Claim, nightView } from '../../../state/night/view';
import { describeCard } from '../../../state/night/wording';
import { Confetti } from '../../components/confetti';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Poster } from '../../components/poster';
import { useArea, useLook } from '../../display';
import { cardSize, cellFitting, cutAtEnd, drawCard } from '../../drawing/card';
import { drawerOf } from '../../drawing/drawer';
import { colors } from '../../theme';

const VERDICTS = {
  win: { headline: 'Bingo!', tone: 'good' },
  recorded: { headline: 'Bingo!', tone: 'good' },
  late: { headline: 'Late', tone: 'gold' },
  'not-yet': { headline: 'Not yet', tone: 'bad' },
} as const;

const NARROWEST_VERDICT = 22;
/** With this many rows, a wide ticket goes above its verdict, and has the whole width. */
const STACKS_FROM = 20;

type VerdictProps = {
  record: PublicNight;
  card: number;
  claim: Claim;
  /** What to do next, on the host's screen. */
  advice?: string;
};

/** A claimed card, with its verdict, its prize and the count of calls. */
export function Verdict({ record, card, claim, advice }: VerdictProps): ReactNode {
  const look = useLook();
  const area = useArea();
  const view = nightView(record);
  const { variant, game } = view;
  const { headline, tone } = VERDICTS[claim.outcome];
  const isStacked = variant.printedColumns > 2 * variant.rows && area.height >= STACKS_FROM;
  const widestCard = area.width - NARROWEST_VERDICT;
  const share = Math.floor(area.width * drawerOf(variant).claimedCardShare);
  const cell = cellFitting(
    variant,
    isStacked
      ? { ...area, height: Math.floor(area.height / 2) }
      : { ...area, width: Math.min(widestCard, share) },
  );
  const size = cardSize(variant, cell);
  const place = isStacked
    ? { ...area, height: size.height }
    : { ...area, width: Math.min(widestCard, size.width + 1) };
  const pane = isStacked
    ? { ...area, height: area.height - place.height }
    : { ...area, width: area.width - place.width };
  const { face, words, prize } = claimShown(view, card, claim, advice !== undefined);
  const count = `Call ${game.balls.length}`;

  return (
    <Box flexDirection={isStacked ? 'column' : 'row'}>
      <Box {...place} alignItems="center" justifyContent="center" flexShrink={0}>
        <Drawing lines={drawCard(variant, { ...face, shorten: cutAtEnd }, cell, look)} />
      </Box>
      <Pane
        {...pane}
        title={`${describeCard(view, card)}${view.hasBooks ? `, game ${game.number}` : ''}`}
        tone={tone}
        caption={advice ?? ''}
        isCentred
      >
        <Confetti />
        <Poster
          headline={headline}
          color={colors[tone]}
          facts={compact([
            prize && { text: prize, color: colors.gold },
            advice === undefined && { text: count },
          ])}
          notes={[withoutVerdict(words)]}
        />
      </Pane>
    </Box>
  );
}

/** A claim's words begin with the verdict, which the headline has given already. */
const withoutVerdict = (words: string): string => words.replace(/^.*?[.!] /, '');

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
