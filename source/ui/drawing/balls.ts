import { clamp } from 'es-toolkit';
import {
  ballName,
  BALLS_PER_COLUMN,
  ballsInColumn,
  columnOf,
  LETTERS,
} from '../../state/bingo/geometry';
import { widthOf } from '../../text/width';
import type { Area, Look } from '../display';
import { hueAt, type Paint, theme } from '../theme';
import { centred, sideBySide } from './arrange';
import { drawBitmap } from './bitmap';
import { letter, letteringFor } from './lettering';
import { joinTiles, largeDigitsFor, type Mark, tilesOfSize } from './tile';

const LABEL_WIDTH = 3;
export const SMALLEST_BOARD: Area = {
  width: LABEL_WIDTH + BALLS_PER_COLUMN * 4,
  height: LETTERS.length,
};

function paintBall(ball: number): string {
  return hueAt(columnOf(ball)).text(ballName(ball));
}

/** Every ball gets the same lettering. Where the room is tight, the number goes without its letter. */
export function drawBigBall(ball: number, room: Area, look: Look): string[] {
  const whole = letteringFor(['N88'], room, look);
  const lettering = whole ?? letteringFor(['88'], room, look);
  if (!lettering) return [paintBall(ball)];
  const draw = (text: string, paint: Paint): string[] =>
    drawBitmap(letter(text, lettering)).map((line) => paint(line));
  const { text: inHue } = hueAt(columnOf(ball));
  if (!whole) return draw(String(ball), inHue);
  // A space, or else a paler letter, keeps O65 from reading as 065.
  const name = LETTERS[columnOf(ball)]!;
  if (letteringFor(['N 88'], room, look) === whole) return draw(`${name} ${ball}`, inHue);
  return sideBySide([draw(name, theme.muted), draw(String(ball), inHue)], ' '.repeat(whole.gap));
}

/** Newest first, and as many as fit. */
export function recentBalls(balls: readonly number[], width: number, gap: string): string {
  let line = '';
  for (const ball of balls.toReversed()) {
    const longer = line + (line && gap) + paintBall(ball);
    if (widthOf(longer) > width) break;
    line = longer;
  }
  return line;
}

/** All 75 numbers, as large as the room allows. */
export function drawBoard(balls: readonly number[], room: Area, look: Look): string[] {
  const width = Math.floor((room.width - LABEL_WIDTH) / BALLS_PER_COLUMN);
  const tallest = Math.floor((room.height + 1) / LETTERS.length);
  const cell = {
    width,
    height: Math.max(
      1,
      largeDigitsFor({ width, height: tallest }, look) ? tallest : Math.min(tallest, 3),
    ),
  };
  const tile = tilesOfSize(cell, look);
  const markOf = (ball: number): Mark =>
    ball === balls.at(-1) ? 'latest' : balls.includes(ball) ? 'called' : 'uncalled';

  const label = {
    width: clamp(room.width - width * BALLS_PER_COLUMN, LABEL_WIDTH, width),
    height: cell.height,
  };
  const lettering =
    largeDigitsFor(cell, look) &&
    letteringFor(LETTERS.slice(2, 3), { width: label.width - 2, height: cell.height - 1 }, look);
  const lines = LETTERS.flatMap((name, column) => {
    const hue = hueAt(column);
    const heading = centred(
      lettering ? drawBitmap(letter(name, lettering), Number(!look.isAscii)) : [name],
      label,
    );
    return joinTiles([
      heading.map((line) => hue.text(line)),
      ...ballsInColumn(column).map((ball) => tile(String(ball), markOf(ball), hue)),
    ]);
  });
  return centred(lines.slice(0, room.height), room);
}
