import { clamp } from 'es-toolkit';
import type { Variant } from '../../state/bingo/geometry';
import type { Look } from '../../text/look';
import { spaces, widest } from '../../text/width';
import type { Area } from '../display';
import { type Hue, hueAt, theme } from '../theme';
import { centred, sideBySide } from './arrange';
import { drawBitmap } from './bitmap';
import { letter, type Lettering, letteringFor } from './lettering';
import { joinTiles, largeDigitsFor, type Mark, numberTiles } from './tile';

const LABEL_WIDTH = 3;
export const BALLS_IN_ROW = 15;

/** The columns that the board needs to bracket each number. */
export const WIDE_BOARD = LABEL_WIDTH + BALLS_IN_ROW * 4;

export const hueOfBall = (variant: Variant, ball: number): Hue =>
  hueAt(variant.colourGroupOf(ball));

/** A ball in large digits, the same size for every ball. Its letter is on a badge, so that I 28 is not read as 128. */
export function drawBigBall(variant: Variant, ball: number, area: Area, look: Look): string[] {
  const hue = hueOfBall(variant, ball);
  const heading = variant.headings[variant.poolOf(ball)];
  const badgeWidth =
    heading === undefined || area.width < 16 ? 0 : Math.max(5, Math.floor(area.width * 0.36));
  const lettering = letteringFor(['88'], { ...area, width: area.width - badgeWidth }, look);
  if (!lettering) return [hue.text(variant.nameOf(ball))];
  const digits = drawBitmap(letter(String(ball), lettering)).map((line) => hue.text(line));
  if (heading === undefined || badgeWidth === 0) return digits;

  const small = letteringFor(['N'], { width: badgeWidth - 7, height: digits.length - 1 }, look);
  const inside = drawHeading(heading, small, look);
  const badge = centred(inside, {
    width: small ? widest(inside) + 4 : 3,
    height: small ? digits.length : 1,
  }).map((line) => (look.hasColor ? hue.fill : theme.inverse)(line));
  return sideBySide(
    [centred(badge, { width: widest(badge), height: digits.length }), digits],
    spaces(small ? 3 : 2),
  );
}

function drawHeading(name: string, lettering: Lettering | undefined, look: Look): string[] {
  return lettering ? drawBitmap(letter(name, lettering), Number(!look.isAscii)) : [name];
}

/** The board of all the numbers, as large as the area allows. */
export function drawBoard(
  variant: Variant,
  balls: readonly number[],
  area: Area,
  look: Look,
): string[] {
  const { board = [], headings } = variant;
  const labelWidth = headings.length > 0 ? LABEL_WIDTH : 0;
  const width = Math.floor((area.width - labelWidth) / BALLS_IN_ROW);
  const tallest = Math.floor((area.height + 1) / board.length);
  const isLarge = largeDigitsFor({ width, height: tallest }, look) !== undefined;
  const cell = { width, height: Math.max(1, isLarge ? tallest : Math.min(tallest, 3)) };
  const tile = numberTiles(cell, look);
  const markOf = (ball: number): Mark =>
    ball === balls.at(-1) ? 'latest' : balls.includes(ball) ? 'called' : 'uncalled';
  const label = {
    width: labelWidth && clamp(area.width - width * BALLS_IN_ROW, labelWidth, width),
    height: cell.height,
  };
  const lettering = isLarge
    ? letteringFor(['N'], { width: label.width - 2, height: cell.height - 1 }, look)
    : undefined;

  const lines = board.flatMap((row, index) => {
    const heading = centred(drawHeading(headings[index] ?? '', lettering, look), label);
    return joinTiles([
      heading.map((line) => hueAt(index).text(line)),
      ...row.map((ball) => tile(String(ball), markOf(ball), hueOfBall(variant, ball))),
    ]);
  });
  return lines.slice(0, area.height);
}
