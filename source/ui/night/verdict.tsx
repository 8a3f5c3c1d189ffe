import { capitalize, compact, difference } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PlayedStage } from '../../engine/night/night-game';
import type { Claim } from '../../engine/night/night';
import { claimShown, type Audience } from '../../state/night/claims';
import { payoutOf } from '../../state/night/payouts';
import { describeUncalled } from '../../state/night/read-back';
import type { PublicNight } from '../../state/night/record';
import { nightView } from '../../state/night/view';
import { describeCard, describeWins } from '../../state/night/wording';
import { Confetti } from '../components/confetti';
import { BigLines, Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Poster } from '../components/poster';
import { Line, Middle } from '../components/text';
import { useArea, useLook } from '../display';
import { cardSize, cellFitting, cutAtEnd, drawCard } from '../drawing/card';
import { drawerOf } from '../drawing/drawer';
import { bigGrid } from '../drawing/lettering';
import { colors } from '../theme';

const VERDICTS = {
  win: { headline: 'Bingo!', tone: 'good' },
  recorded: { headline: 'Bingo!', tone: 'good' },
  late: { headline: 'Late', tone: 'gold' },
  'not-yet': { headline: 'Not yet', tone: 'bad' },
} as const;

const NARROWEST_VERDICT = 22;
/** The height from which a wide ticket goes above its verdict, and has the whole width. */
const STACKS_FROM = 20;

type VerdictProps = {
  record: PublicNight;
  card: number;
  claim: Claim;
  /** What to do next, on the host's screen. */
  advice?: string;
  audience: Audience;
};

/** A claimed card, with its verdict and any prize that it wins. */
export function Verdict({ record, card, claim, advice, audience }: VerdictProps): ReactNode {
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
  const hasGrid = variant.drawnAs === 'words' && cell.height > 2;
  const size = cardSize(variant, cell, hasGrid);
  const place = isStacked
    ? { ...area, height: size.height }
    : { ...area, width: Math.min(widestCard, size.width + 1) };
  const pane = isStacked
    ? { ...area, height: area.height - place.height }
    : { ...area, width: area.width - place.width };
  const { face, words, prize } = claimShown(view, card, claim, audience);

  return (
    <Box flexDirection={isStacked ? 'column' : 'row'}>
      <Box {...place} alignItems="center" justifyContent="center" flexShrink={0}>
        <Drawing
          lines={drawCard(
            variant,
            { ...face, shorten: cutAtEnd, isForRoom: true, hasGrid },
            cell,
            look,
          )}
        />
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
          facts={prize && tone === 'good' ? [{ text: prize, color: colors.gold }] : []}
          notes={[words]}
        />
      </Pane>
    </Box>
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
  const view = nightView(record);
  const { variant, game } = view;
  const uncalled = difference(balls, game.balls);
  const area = useArea();
  const texts =
    balls.length > 0 ? balls.map((ball) => [String(variant.faceOf(ball))]) : [['Claim!']];
  const look = useLook();
  // The host's screen has fields here too, and so lists the balls in ordinary type.
  const grid = children
    ? undefined
    : bigGrid(
        texts,
        { width: area.width - 4, height: area.height - 2 },
        { width: Math.ceil(area.width / 12), height: 1 },
        look,
      );
  const areAllCalled = balls.length > 0 && uncalled.length === 0;

  return (
    <Pane
      {...area}
      title="Checking a claim"
      tone={uncalled.length > 0 ? 'bad' : areAllCalled && !doubt ? 'good' : 'accent'}
      caption={
        doubt ?? describeUncalled(view, balls) ?? (areAllCalled ? `All ${balls.length} called` : '')
      }
      paddingX={1}
    >
      {children}
      <Box flexGrow={1} flexWrap="wrap" columnGap={grid ? 0 : 3} justifyContent="center">
        {(grid && balls.length === 0 ? [undefined] : balls).map((ball, index) => {
          const isUncalled = ball !== undefined && uncalled.includes(ball);
          const color = ball === undefined ? colors.accent : isUncalled ? colors.bad : colors.good;
          return (
            <Middle key={index} {...grid?.cell}>
              {grid && <BigLines lines={grid.pictures[index]!} color={color} />}
              {ball !== undefined && (
                <Line bold color={color} inverse={isUncalled && grid !== undefined}>
                  {isUncalled ? '✗' : '✓'} {variant.nameOf(ball)}
                </Line>
              )}
            </Middle>
          );
        })}
      </Box>
    </Pane>
  );
}

/** A win has the room's whole screen, until the host moves on. */
export function Win({ record, stage }: { record: PublicNight; stage: PlayedStage }): ReactNode {
  const view = nightView(record);
  const { game, variant } = view;
  const { prize } = payoutOf(game, stage);
  const names = stage.winners.map(
    ({ name, card }) => name ?? `${capitalize(variant.nouns.card)} ${card}`,
  );
  return (
    <Pane {...useArea()} tone="gold" isCentred>
      <Poster
        headline="Bingo!"
        color={colors.gold}
        facts={compact([{ text: names.join(', ') }, prize && { text: prize, color: colors.gold }])}
        notes={describeWins(view, game.openStages)}
      />
    </Pane>
  );
}
