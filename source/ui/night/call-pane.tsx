import { compact } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Showing } from '../../state/core/tasks';
import type { PublicNight } from '../../state/night/record';
import { isHidden, labelOf, nameOfGame, nightView, plannedNext } from '../../state/night/view';
import { describeClock, describeStage, describeWins, patterOf } from '../../state/night/wording';
import { wrap } from '../../text/width';
import { BigCall, earlierCalls } from '../bingo/flashboard';
import { Confetti } from '../components/confetti';
import { BigText } from '../components/drawing';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { insideBorder, type Area } from '../display';
import { colors } from '../theme';

/** The data that the room is shown of a night, and no more. */
export type NightProps = { record: PublicNight; showing: Showing; seal: string | undefined };

type Props = NightProps & { size: Area; children: ReactNode };
type News = { headline: string; notes: string[] };

/** The latest call, or else what there is to announce. Its last line is for the host's `children`. */
export function CallPane({ size, children, ...props }: Props): ReactNode {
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
  const label = (called: number): string => labelOf(view, called);
  const before = earlierCalls({ variant, balls: game.balls, label }, inside.width - 12);
  // In a small window, the notes give up their rows to the large letters.
  const noteRows = Math.max(news || inside.height > 4 ? 1 : 0, inside.height - (news ? 4 : 5));
  const notes = (
    news ? news.notes.flatMap((note) => wrap(note, inside.width - 2)) : compact([patter])
  ).slice(0, noteRows);
  const hasBefore =
    !news && variant.flashboard !== undefined && notes.length < noteRows && inside.height > 5;
  const area = {
    width: inside.width - 2,
    height: inside.height - notes.length - Number(hasBefore) - 1,
  };

  return (
    <Pane {...size} title={news ? '' : label(ball)} tone={isWon ? 'gold' : 'muted'} isCentred>
      <Confetti />
      <Box height={area.height} alignItems="center">
        {news ? (
          <BigText
            text={news.headline}
            area={isWon ? area : { ...area, height: Math.max(3, Math.floor(area.height * 0.7)) }}
            color={isWon ? colors.gold : colors.accent}
            hasFallback
          />
        ) : (
          <BigCall variant={variant} ball={ball} label={label(ball)} area={area} />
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

/** What to announce in place of a call: a win, the end of a game, or the start of one. */
export function newsOf({
  record,
  showing: { intervalSeconds },
  seal,
}: NightProps): News | undefined {
  const view = nightView(record);
  const { stage, game, hasBooks, variant } = view;
  const nextStages = plannedNext(view);
  if (stage && stage.winners.length > 0) {
    return { headline: 'Bingo!', notes: describeWins(view, game.openStages) };
  }
  if (stage && game.balls.length > 0) return undefined;

  const clock = describeClock(intervalSeconds);
  if (!stage) {
    const next = nextStages
      ? `Next: ${compact([`game ${game.number + 1}`, nameOfGame(view, game.number + 1), describeStage(nextStages[0]!)]).join(', ')}`
      : 'That was the last game.';
    const winners = describeWins(view, game.stages);
    return {
      headline: clock ?? (winners.length > 0 ? 'Well done!' : 'Next game'),
      notes: [clock ? `Interval. ${next}` : next, ...winners.reverse()],
    };
  }
  const start = hasBooks
    ? `Turn to your ${variant.nouns.card} for game ${game.number}.`
    : 'Eyes down!';
  return {
    headline: clock ?? nameOfGame(view, game.number) ?? `Game ${game.number}`,
    notes: compact([start, game.number === 1 && seal && `Seal ${seal}`]),
  };
}
