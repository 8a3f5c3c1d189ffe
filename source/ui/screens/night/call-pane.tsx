import { compact } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Showing } from '../../../state/app/tasks';
import { describeSplit, payoutOf } from '../../../state/night/payouts';
import type { NightRecord } from '../../../state/night/record';
import { isHidden, labelOf, nightView, type PlayedStage } from '../../../state/night/view';
import { describeStage, describeWinner, patterOf } from '../../../state/night/wording';
import { wrap } from '../../../text/width';
import { BigCall } from '../../components/board-pane';
import { Confetti } from '../../components/confetti';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { recentBalls } from '../../drawing/balls';
import { colors } from '../../theme';

type News = { headline: string; notes: string[] };

/** The latest call, or else what there is to announce. Its last line is kept for the host. */
export type NightProps = { record: NightRecord; showing: Showing; seal: string | undefined };

export function CallPane({
  size,
  children,
  ...props
}: NightProps & { size: Area; children: ReactNode }): ReactNode {
  const { record } = props;
  const view = nightView(record);
  const { variant, stage, game } = view;
  const inside = insideBorder(size);
  const ball = game.balls.at(-1)!;
  const isWon = stage !== undefined && stage.winners.length > 0;
  const news = newsOf(props);
  const patter = news
    ? undefined
    : (patterOf(record, ball) ?? (isHidden(view, ball) ? undefined : variant.clueOf?.(ball)));
  const before = recentBalls(
    variant,
    game.balls.slice(0, -1),
    (earlier) => labelOf(view, earlier),
    inside.width - 12,
  );
  // In a small window the large letters come first.
  const noteRows = Math.max(news || inside.height > 4 ? 1 : 0, inside.height - (news ? 4 : 5));
  const notes = (
    news ? news.notes.flatMap((note) => wrap(note, inside.width - 2)) : compact([patter])
  ).slice(0, noteRows);
  const hasBefore = !news && notes.length < noteRows && inside.height > 5;
  const room = {
    width: inside.width - 2,
    height: inside.height - notes.length - Number(hasBefore) - 1,
  };

  return (
    <Pane
      {...size}
      title={news ? '' : variant.isNumeric ? variant.nameOf(ball) : labelOf(view, ball)}
      tone={isWon ? 'gold' : 'muted'}
      isCentred
    >
      <Confetti />
      <Box height={room.height} alignItems="center">
        {news ? (
          <BigText
            text={news.headline}
            area={isWon ? room : { ...room, height: Math.max(3, Math.floor(room.height * 0.7)) }}
            color={isWon ? colors.gold : colors.accent}
            hasFallback
          />
        ) : (
          <BigCall variant={variant} ball={ball} label={labelOf(view, ball)} room={room} />
        )}
      </Box>
      {notes.map((note, row) => (
        <Line key={row} bold={row === 0} color={isWon ? colors.gold : undefined}>
          {note}
        </Line>
      ))}
      {hasBefore && (
        <Line>
          <Muted>{before && 'before: '}</Muted> {before}
        </Line>
      )}
      <Box height={1}>{children}</Box>
    </Pane>
  );
}

function newsOf({ record, showing: { intervalSeconds }, seal }: NightProps): News | undefined {
  const { stage, game, nextStages, hasBooks, variant } = nightView(record);
  const won = (stages: readonly PlayedStage[]): string[] =>
    stages
      .map((played) => payoutOf(game, played))
      .filter(({ winners }) => winners.length > 0)
      .map((payout) =>
        compact([
          `${payout.pattern.title} won by ${payout.winners.map((winner) => describeWinner(winner, variant)).join(', ')}`,
          describeSplit(payout),
        ]).join(': '),
      );
  if (stage && stage.winners.length > 0) return { headline: 'Bingo!', notes: won(game.openStages) };
  if (stage && game.balls.length > 0) return undefined;

  const clock = intervalSeconds
    ? `${Math.floor(intervalSeconds / 60)}:${String(intervalSeconds % 60).padStart(2, '0')}`
    : undefined;
  if (!stage) {
    const next = nextStages
      ? `Next: game ${game.number + 1}, ${describeStage(nextStages[0]!)}`
      : 'That was the last game.';
    const winners = won(game.stages);
    return {
      headline: clock ?? (winners.length > 0 ? 'Well done!' : 'Next game'),
      notes: [clock ? `Interval. ${next}` : next, ...winners.reverse()],
    };
  }
  const start = hasBooks
    ? `Turn to your ${variant.nouns.card} for game ${game.number}.`
    : 'Eyes down!';
  return {
    headline: clock ?? `Game ${game.number}`,
    notes: compact([
      start,
      game.number === 1 && seal && `Note the seal ${seal} to check later that the draws were fair.`,
    ]),
  };
}
