import { capitalize, chunk, sortBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isLastChance } from '../../../state/bingo/daubing';
import { bingoView, describeChances, labelInSession, namesOf } from '../../../state/bingo/view';
import { marksAway } from '../../../state/bingo/win-log';
import { centre, padEnd, spaces, widest } from '../../../text/width';
import { BigCall, earlierCalls } from '../../components/board-pane';
import { BigText, Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line, Muted, Typed } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { bar, sideBySide } from '../../drawing/arrange';
import { shortNames } from '../../drawing/short-names';
import { useRecord, useStore } from '../../store';
import { colors, hueAt, theme } from '../../theme';

export function BallPane({ typed, size }: { typed: string; size: Area }): ReactNode {
  const record = useRecord('bingo');
  const { animation, isAutoplaying } = useStore().state;
  const isFresh = animation?.name === 'fresh-cards';
  const { variant, game, balls, isGameOver } = bingoView(record);
  const ball = isFresh ? undefined : balls.at(-1);
  const label = (number: number): string => labelInSession(record, number);
  const isMarking = record.setup.human !== undefined && !isGameOver;
  const area = { width: size.width - 3, height: size.height - 3 - Number(isMarking) };

  return (
    <Pane
      {...size}
      title={ball ? variant.shortNameOf(ball) : capitalize(variant.nouns.ball)}
      tone={isGameOver || isLastChance(record) ? 'gold' : 'muted'}
      caption={isGameOver ? 'Game over' : describeChances(record, true)}
      isCentred
    >
      <Box height={area.height} flexDirection="column" alignItems="center" justifyContent="center">
        {isFresh && <BigText text={`Game ${game}`} area={area} color={colors.accent} hasFallback />}
        {balls.length === 0 && (
          <Centred color={colors.muted}>
            {isAutoplaying ? 'Eyes down…' : `Space draws a ${variant.nouns.ball}`}
          </Centred>
        )}
        {ball && <BigCall variant={variant} ball={ball} label={label(ball)} area={area} />}
      </Box>
      <Drawing
        lines={[centre(earlierCalls({ variant, balls, label }, size.width - 2), size.width - 2)]}
      />
      {isMarking && variant.typedAs === 'digits' && (
        <Line>
          <Muted>Mark:</Muted> <Typed>{typed}</Typed>
        </Line>
      )}
    </Pane>
  );
}

const AWAY_WIDTH = ' 1 away'.length;
const NARROWEST_COLUMN = 22;

/** Each player's wins, with a bar or, while a person marks, how close the player is to another. */
export function StandingsPane({ size, caption }: { size: Area; caption?: string }): ReactNode {
  const record = useRecord('bingo');
  const inside = insideBorder(size);
  const { standings, isGameOver } = bingoView(record);
  const away = isGameOver ? [] : marksAway(record);
  const isRace = away.length > 0;
  const mostColumns = Math.max(1, Math.floor(inside.width / NARROWEST_COLUMN));
  const columns = Math.min(mostColumns, Math.ceil(standings.length / inside.height));
  const room = columns * inside.height;
  // If some must be left out, it is those who are furthest from a win.
  const ranked =
    isRace && standings.length > room
      ? sortBy(standings, [({ entrant }) => away[entrant]])
      : standings;
  const shown = ranked.slice(0, room);
  const most = standings[0]!.wins;
  const columnWidth = Math.floor(inside.width / columns);
  const margin = columnWidth > 18 ? 1 : 0;
  const winsWidth = Math.max(2, String(most).length) + 1;
  const width = columnWidth - winsWidth - 2 * margin;
  const names = shortNames(namesOf(record.setup), width - (isRace ? AWAY_WIDTH : 0));
  const nameWidth = widest(shown.map(({ entrant }) => names[entrant]!));
  const rows = shown.map(({ entrant, wins, place }) => {
    const paint = place === 1 && wins > 0 ? theme.gold : String;
    const score = paint(padEnd(names[entrant]!, nameWidth) + String(wins).padStart(winsWidth));
    const progress = isRace
      ? drawAway(away[entrant]!, width - nameWidth)
      : hueAt(entrant).text(` ${bar(wins / (most || 1), width - nameWidth - 1, '■')}`.trimEnd());
    return padEnd(spaces(margin) + score + progress, columnWidth);
  });

  return (
    <Pane
      {...size}
      title="Wins"
      aside={shown.length < standings.length ? `+${standings.length - shown.length}` : ''}
      caption={caption}
    >
      <Drawing lines={sideBySide(chunk(rows, inside.height))} />
    </Pane>
  );
}

function drawAway(marks: number, width: number): string {
  if (marks === Infinity) return '';
  const paint = marks === 1 ? theme.bad : theme.muted;
  return spaces(width > AWAY_WIDTH ? 2 : 1) + paint(`${marks} away`);
}
