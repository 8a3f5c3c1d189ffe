import { capitalize, clamp, compact, memoize, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Variant } from '../../engine/bingo/variant';
import { type CardsJob, type PackCard, packOf } from '../../state/cards/job';
import { memoizeWeakly } from '../../text/memoize';
import { bandOf } from '../game-colours';
import { drawParagraph } from './paragraph';
import { type Box, INK, type Sheet } from './sheet';

const COLUMN_INKS = ['#1565c0', '#c2185b', '#6a1b9a', '#2e7d32', '#d35400'];

/** Every size is a share of the slot, so one design serves from six a page to large print. */
export function drawCard(sheet: Sheet, card: PackCard, job: CardsJob, slot: Box): void {
  const { variant, code } = packOf(job);
  const unit = Math.min(slot.width, slot.height * 0.85) / 100;
  const [x, width] = [slot.x + 6 * unit, slot.width - 12 * unit];
  let y = slot.y + 5 * unit;
  const band = (height: number): Box => ({
    x,
    y: (y += height * unit) - height * unit,
    width,
    height: height * unit,
  });

  if (job.title) sheet.text(job.title, band(8), { size: 5.5 * unit });
  drawHeading(sheet, card, job, band(10));
  if (card.name) sheet.text(card.name, band(7.5), { size: 4.6 * unit, align: 'left' });
  const letters = band(variant.headings.length > 0 ? 14 : 2);
  variant.headings.forEach((letter, column, { length }) => {
    sheet.text(
      letter,
      { ...letters, x: x + (column * width) / length, width: width / length },
      { size: 12 * unit, color: job.savesInk ? INK.black : COLUMN_INKS[column] },
    );
  });
  drawGrid(sheet, card, job, band((slot.y + slot.height - y) / unit - 11), unit);
  sheet.text(`Pack ${code}`, band(7), { size: 3.6 * unit, color: INK.grey });
}

export function drawTicket(sheet: Sheet, card: PackCard, job: CardsJob, slot: Box): void {
  const [x, width] = [slot.x + 20, slot.width - 40];
  const heading = { x, y: slot.y + 7, width, height: 17 };
  drawHeading(sheet, card, job, heading, compact([job.title, card.name]));
  drawGrid(sheet, card, job, { x, y: heading.y + 19, width, height: slot.height - 41 }, 2.5);
  sheet.text(
    `Pack ${packOf(job).code}`,
    { x, y: slot.y + slot.height - 14, width, height: 11 },
    { size: 7, color: INK.grey, align: 'right' },
  );
}

function drawHeading(
  sheet: Sheet,
  { number, game }: PackCard,
  job: CardsJob,
  box: Box,
  middle: string[] = [],
): void {
  const { variant, games } = packOf(job);
  if (!job.savesInk) {
    sheet.pdf
      .roundedRect(box.x, box.y, box.width, box.height, box.height / 5)
      .fill(bandOf(game).color);
  }
  const style = { size: box.height * 0.62, color: job.savesInk ? INK.black : '#ffffff' };
  const inset = job.savesInk ? 0 : box.height / 3;
  const side = { ...box, width: box.width * (middle.length > 0 ? 0.18 : 0.45) };
  sheet.text(
    `${capitalize(variant.nouns.card)} ${number}`,
    { ...side, x: box.x + inset },
    { ...style, align: 'left' },
  );
  if (games > 1) {
    sheet.text(
      `Game ${game}`,
      { ...side, x: box.x + box.width - inset - side.width },
      { ...style, align: 'right' },
    );
  }
  middle.forEach((text, index) => {
    const width = (box.width * 0.6) / middle.length;
    sheet.text(
      text,
      { ...box, x: box.x + box.width * 0.2 + index * width + 3, width: width - 6 },
      style,
    );
  });
}

/** In points. A list's longest words shrink its others towards them, but not below this. */
const READABLE_SIZE = 11;

const longWordWidth = memoizeWeakly((sheet: Sheet) =>
  memoize((variant: Variant): number =>
    Math.max(
      ...variant.balls
        .flatMap((ball) => variant.nameOf(ball).split(/[ -]/))
        .map((word) => sheet.widthOf(word)),
    ),
  ),
);

function drawGrid(
  sheet: Sheet,
  { numbers, game }: PackCard,
  job: CardsJob,
  grid: Box,
  unit: number,
): void {
  const { variant } = packOf(job);
  const rows = variant.layOut(numbers);
  const cell = { width: grid.width / rows[0]!.length, height: grid.height / rows.length };
  const ink = job.savesInk ? INK.black : bandOf(game).color;
  const size = Math.min(cell.width * 0.52, cell.height * 0.62);

  rows.forEach((spots, row) =>
    spots.forEach((spot, column) => {
      const box = { ...cell, x: grid.x + column * cell.width, y: grid.y + row * cell.height };
      if (spot === undefined) {
        if (!job.savesInk) sheet.pdf.rect(box.x, box.y, box.width, box.height).fill('#eeeeee');
      } else if (numbers[spot] === 0) drawFreeSpot(sheet, box, ink);
      else if (variant.isNumeric) sheet.text(String(numbers[spot]), box, { size });
      else {
        const inside = {
          x: box.x + unit,
          y: box.y + unit,
          width: box.width - 2 * unit,
          height: box.height - 2 * unit,
        };
        drawParagraph(sheet, variant.nameOf(numbers[spot]!), inside, {
          size: clamp(
            (inside.width / longWordWidth(sheet)(variant)) * 1.25,
            Math.min(READABLE_SIZE, size * 0.6),
            size * 0.6,
          ),
        });
      }
    }),
  );
  for (const x of range(1, rows[0]!.length).map((line) => grid.x + line * cell.width)) {
    sheet.pdf.moveTo(x, grid.y).lineTo(x, grid.y + grid.height);
  }
  for (const y of range(1, rows.length).map((line) => grid.y + line * cell.height)) {
    sheet.pdf.moveTo(grid.x, y).lineTo(grid.x + grid.width, y);
  }
  sheet.pdf.lineWidth(0.2 * unit).stroke(INK.rule);
  sheet.pdf
    .roundedRect(grid.x, grid.y, grid.width, grid.height, unit)
    .lineWidth(0.45 * unit)
    .stroke(ink);
}

function drawFreeSpot(sheet: Sheet, box: Box, color: string): void {
  const size = Math.min(box.width, box.height);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const points = times(10, (point) => {
    const radius = size * (point % 2 === 0 ? 0.27 : 0.11);
    return [
      x + radius * Math.sin((point * Math.PI) / 5),
      y - size * 0.1 - radius * Math.cos((point * Math.PI) / 5),
    ];
  });
  sheet.pdf
    .polygon(...points)
    .lineWidth(size * 0.025)
    .lineJoin('round')
    .stroke(color);
  sheet.text(
    'FREE',
    { ...box, y: y + size * 0.18, height: size * 0.2 },
    { size: size * 0.18, color },
  );
}
