import { clamp, compact } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Look } from '../../text/look';
import { centre, spaces } from '../../text/width';
import type { Area } from '../display';
import { type Hue, hueAt, theme } from '../theme';
import { centred, sideBySide } from './arrange';
import { drawBitmap } from './bitmap';
import { LARGE_FONT } from './fonts';
import { letter, type Lettering, letteringFor } from './lettering';
import { joinTiles, largeDigitsFor, type Mark, numberTiles } from './tile';

const LABEL_WIDTH = 3;
export const BALLS_IN_ROW = 15;

/** The columns that the board needs to bracket each number. */
export const WIDE_FLASHBOARD = LABEL_WIDTH + BALLS_IN_ROW * 4;

export const hueOfBall = (variant: Variant, ball: number): Hue =>
  hueAt(variant.colourGroupOf(ball));

/**
 * A ball in large digits, which take the same place and size for every ball. Its letter is on a
 * badge, so that I 28 is not read as 128.
 */
export function drawBigBall(variant: Variant, ball: number, area: Area, look: Look): string[] {
  const hue = hueOfBall(variant, ball);
  const heading = variant.headings[variant.poolOf(ball)];
  const badgeWidth = heading === undefined ? 0 : Math.max(5, Math.floor(area.width * 0.36));
  const lettering = letteringFor(
    ['88'],
    { ...area, width: area.width - badgeWidth },
    look,
    LARGE_FONT,
  );
  if (!lettering) return [hue.text(compact([heading, ball]).join('-'))];
  const width = letter('88', lettering)[0]!.length;
  const digits = drawBitmap(letter(String(ball), lettering)).map((line) =>
    hue.text(centre(line, width)),
  );
  if (heading === undefined) return digits;

  // A letter as large as the digits would read as one of them.
  const small = letteringFor(
    ['N'],
    { width: badgeWidth - 7, height: digits.length - 3 },
    look,
    LARGE_FONT,
  );
  const inside = drawHeading(heading, small, look);
  const size = small
    ? { width: letter('N', small)[0]!.length + 4, height: inside.length + 2 }
    : { width: 5, height: 3 };
  const badge = centred(inside, size).map((line) =>
    (look.hasColor ? hue.fill : theme.inverse)(line),
  );
  return sideBySide(
    [centred(badge, { width: size.width, height: digits.length }), digits],
    spaces(small ? 3 : 2),
  );
}

function drawHeading(name: string, lettering: Lettering | undefined, look: Look): string[] {
  return lettering ? drawBitmap(letter(name, lettering), Number(!look.isAscii)) : [name];
}

/** The board of all the numbers, as large as the area allows. */
export function drawFlashboard(
  variant: Variant,
  balls: readonly number[],
  area: Area,
  look: Look,
  isForRoom: boolean,
): string[] {
  const { flashboard = [], headings } = variant;
  const labelWidth = headings.length > 0 ? LABEL_WIDTH : 0;
  const width = Math.floor((area.width - labelWidth) / BALLS_IN_ROW);
  const tallest = Math.floor((area.height + 1) / flashboard.length);
  const isLarge = isForRoom && largeDigitsFor({ width, height: tallest }, look) !== undefined;
  const cell = { width, height: Math.max(1, isLarge ? tallest : Math.min(tallest, 3)) };
  const tile = numberTiles(cell, look, isForRoom);
  const markOf = (ball: number): Mark =>
    ball === balls.at(-1) ? 'latest' : balls.includes(ball) ? 'called' : 'uncalled';
  const label = {
    width: labelWidth && clamp(area.width - width * BALLS_IN_ROW, labelWidth, width),
    height: cell.height,
  };
  const lettering = isLarge
    ? letteringFor(['N'], { width: label.width - 2, height: cell.height - 1 }, look)
    : undefined;

  const lines = flashboard.flatMap((row, index) => {
    const heading = centred(drawHeading(headings[index] ?? '', lettering, look), label);
    return joinTiles([
      heading.map((line) => hueAt(index).text(line)),
      ...row.map((ball) => tile(String(ball), markOf(ball), hueOfBall(variant, ball))),
    ]);
  });
  return lines.slice(0, area.height);
}
