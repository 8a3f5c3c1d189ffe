import { capitalize, chunk, sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Variant } from '../../engine/bingo/variant';
import { isLastChance } from '../../state/bingo/daubing';
import { bingoView, describeChances, labelInSession, namesOf } from '../../state/bingo/view';
import { marksAway } from '../../state/bingo/win-log';
import { centre, padEnd, spaces, spread, widest } from '../../text/width';
import { Confetti } from '../components/confetti';
import { BigText, Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Centred, Middle } from '../components/text';
import { insideBorder, TALLEST_BANNER, type Area } from '../display';
import { bar, sideBySide } from '../drawing/arrange';
import { shortNames } from '../drawing/short-names';
import { useRecord, useStore } from '../store';
import { colors, hueAt, theme } from '../theme';
import { BigCall, earlierCalls } from './flashboard';

/** The latest ball, the ones before it and, for a person who marks, how to. */
export function BallPane({ typed, size }: { typed: string; size: Area }): ReactNode {
  const record = useRecord('bingo');
  const { animation, isAutoplaying } = useStore().state;
  const isFresh = animation?.name === 'fresh-cards';
  const { variant, game, balls, isGameOver } = bingoView(record);
  const ball = isFresh ? undefined : balls.at(-1);
  const label = (number: number): string => labelInSession(record, number);
  const { width, height } = insideBorder(size);
  const howToMark =
    record.setup.human === undefined || isGameOver
      ? []
      : markingLines(variant, typed).slice(0, Math.max(0, height - 5));
  const area = {
    width: width - 1,
    height: Math.min(TALLEST_BANNER, height - 1 - howToMark.length),
  };
  return (
    <Pane
      {...size}
      title={ball && variant.flashboard ? label(ball) : capitalize(variant.nouns.ball)}
      tone={isGameOver || isLastChance(record) ? 'gold' : 'muted'}
      caption={isGameOver ? 'Bingo! Game over' : describeChances(record, true)}
      isCentred
    >
      <Confetti />
      <Middle height={area.height}>
        {isFresh && <BigText text={`Game ${game}`} area={area} color={colors.accent} hasFallback />}
        {balls.length === 0 && (
          <Centred color={colors.muted}>
            {isAutoplaying ? 'Eyes down…' : `Space draws a ${variant.nouns.ball}`}
          </Centred>
        )}
        {ball && <BigCall variant={variant} ball={ball} label={label(ball)} area={area} />}
      </Middle>
      <Drawing
        lines={[earlierCalls({ variant, balls, label }, width - 2), ...howToMark].map((line) =>
          centre(line, width),
        )}
      />
    </Pane>
  );
}

function markingLines({ typedAs }: Variant, typed: string): string[] {
  const byPointing = theme.muted('or use arrows, then Enter');
  return typedAs === 'digits'
    ? [
        `Mark: ${theme.strong(typed)}${theme.accent('_')}`,
        theme.muted('Type a number, then Enter'),
        byPointing,
      ]
    : ['Mark with a click,', byPointing];
}

const AWAY_WIDTH = ' 1 away'.length;
const NARROWEST_COLUMN = 22;

/** The players' wins, with a bar for each, and how close they are to another if their cards are not all in view. */
export function WinsPane({ size, isPaged }: { size: Area; isPaged: boolean }): ReactNode {
  const record = useRecord('bingo');
  const inside = insideBorder(size);
  const { standings, isGameOver } = bingoView(record);
  const away = isGameOver ? [] : marksAway(record);
  const isRace = record.setup.human !== undefined && !isGameOver;
  const mostColumns = Math.max(1, Math.floor(inside.width / NARROWEST_COLUMN));
  const columns = Math.min(mostColumns, Math.ceil(standings.length / inside.height));
  const space = columns * inside.height;
  // If some of a person's rivals must be left out, it is those who are furthest from a win.
  const ranked =
    isRace && standings.length > space
      ? sortBy(standings, [({ entrant }) => away[entrant]])
      : standings;
  const shown = ranked.slice(0, space);
  const most = standings[0]!.wins;
  const columnWidth = Math.floor(inside.width / columns);
  const margin = columnWidth > 18 ? 1 : 0;
  const winsWidth = Math.max(2, String(most).length) + 1;
  const width = columnWidth - winsWidth - 2 * margin;
  const names = shortNames(namesOf(record.setup), width - (isRace || isPaged ? AWAY_WIDTH : 0));
  const nameWidth = widest(shown.map(({ entrant }) => names[entrant]!));
  const rows = shown.map(({ entrant, wins, place }) => {
    const paint = place === 1 && wins > 0 ? theme.gold : String;
    const score = paint(padEnd(names[entrant]!, nameWidth) + String(wins).padStart(winsWidth));
    const chance = isRace || (isPaged && away[entrant] === 1) ? drawAway(away[entrant]!) : '';
    const barWidth = width - nameWidth - (isRace || isPaged ? AWAY_WIDTH : 0) - 1;
    const progress = spread(
      hueAt(entrant).text(` ${bar(wins / Math.max(most, barWidth / 2), barWidth, '■')}`),
      chance,
      width - nameWidth,
    );
    return padEnd(spaces(margin) + score + progress, columnWidth);
  });

  return (
    <Pane
      {...size}
      title="Wins"
      aside={shown.length < standings.length ? `+${standings.length - shown.length}` : ''}
    >
      <Drawing lines={sideBySide(chunk(rows, inside.height))} />
    </Pane>
  );
}

function drawAway(marks: number): string {
  return marks === Infinity ? '' : (marks === 1 ? theme.selected : theme.muted)(` ${marks} away`);
}
