import { capitalize, clamp, compact, memoize, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Variant } from '../../../engine/bingo/variant';
import { bookOf } from '../../../engine/night/card-ranges';
import { type CardsJob, type PackCard, packOf } from '../../../state/cards/job';
import { memoizeWeakly } from '../../../text/memoize';
import { colourOfGame } from '../game-colours';
import { drawParagraph } from './paragraph';
import { type Box, INK, type Sheet } from './sheet';

const COLUMN_INKS = ['#1565c0', '#c2185b', '#6a1b9a', '#2e7d32', '#d35400'];

/** Every size is a share of the slot, so one design serves from six a page to large print. */
export function drawCard(sheet: Sheet, card: PackCard, job: CardsJob, slot: Box): void {
  const { variant, code } = packOf(job);
  const unit = Math.min(slot.width, slot.height * 0.85) / 100;
  const [x, width] = [slot.x + 6 * unit, slot.width - 12 * unit];
  let y = slot.y + 5 * unit;
  // Takes the next strip of the slot, from the top down.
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
    const box = { ...letters, x: x + (column * width) / length, width: width / length };
    const color = job.savesInk ? INK.black : COLUMN_INKS[column];
    sheet.text(letter, box, { size: 12 * unit, color });
  });
  drawGrid(sheet, card, job, band((slot.y + slot.height - y) / unit - 11), unit);
  sheet.text(`Pack ${code}`, band(7), { size: 3.6 * unit, color: INK.grey });
}

/** How much larger a ticket's lettering is than on a strip, by how many there are on a page. */
const TICKET_SCALES: Record<number, number> = { 1: 2.2, 2: 1.5, 4: 1.2, 6: 1 };

export function drawTicket(sheet: Sheet, card: PackCard, job: CardsJob, slot: Box): void {
  const { code } = packOf(job);
  const scale = TICKET_SCALES[job.perPage]!;
  const [x, width] = [slot.x + 20, slot.width - 40];
  // Cells stop growing at a quarter taller than they are wide, and the ticket keeps to the middle.
  const height = Math.min(slot.height, width * 0.42 + 41 * scale);
  const y = slot.y + (slot.height - height) / 2;
  const heading = { x, y: y + 7 * scale, width, height: 17 * scale };
  drawHeading(sheet, card, job, heading, compact([job.title, card.name]));
  const grid = { x, y: heading.y + 19 * scale, width, height: height - 41 * scale };
  drawGrid(sheet, card, job, grid, 2.5 * scale);
  const foot = { x, y: y + height - 14 * scale, width, height: 11 * scale };
  sheet.text(`Pack ${code}`, foot, { size: 7 * scale, color: INK.grey, align: 'right' });
  sheet.text(`Book ${bookOf(card.number, job.ticketsInBook)}`, foot, {
    size: 9 * scale,
    align: 'left',
  });
}

/** A band in the game's colour, with the card's number, any `middle` texts, and the game's number. */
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
      .fill(colourOfGame(game));
  }
  const style = { size: box.height * 0.62, color: job.savesInk ? INK.black : '#ffffff' };
  const inset = job.savesInk ? 0 : box.height / 3;
  const side = { ...box, width: box.width * (middle.length > 0 ? 0.18 : 0.45) };
  const left = { ...side, x: box.x + inset };
  const right = { ...side, x: box.x + box.width - inset - side.width };
  sheet.text(`${capitalize(variant.nouns.card)} ${number}`, left, { ...style, align: 'left' });
  if (games > 1) sheet.text(`Game ${game}`, right, { ...style, align: 'right' });
  middle.forEach((text, index) => {
    const width = (box.width * 0.6) / middle.length;
    const x = box.x + box.width * 0.2 + index * width + 3;
    sheet.text(text, { ...box, x, width: width - 6 }, style);
  });
}

/**
 * The smallest size of a word, in points. Above it, a list's words are all set at about the size
 * that its longest needs.
 */
const READABLE_SIZE = 11;

/** The width of a list's longest word, at a size of one point. */
const longestWordWidth = memoizeWeakly((sheet: Sheet) =>
  memoize(({ balls, nameOf }: Variant): number => {
    const words = balls.flatMap((ball) => nameOf(ball).split(/[ -]/));
    return Math.max(...words.map((word) => sheet.widthOf(word)));
  }),
);

/** The style of a cell's number or word. `size` is the font size at which a number fills a cell. */
type FaceStyle = { variant: Variant; size: number; padding: number; isLargePrint: boolean };

/** Large print narrows its digits to this share of their width, so that they can be as tall as the cell allows. */
const NARROWED = 0.66;

function drawNumber(sheet: Sheet, face: string, box: Box, { size, isLargePrint }: FaceStyle): void {
  if (!isLargePrint) return sheet.text(face, box, { size });
  const wide = { ...box, x: box.x / NARROWED, width: box.width / NARROWED };
  sheet.pdf.save().scale(NARROWED, 1);
  sheet.text(face, wide, {
    size: Math.min(box.height * 0.9, (0.82 * wide.width) / sheet.widthOf('88')),
  });
  sheet.pdf.restore();
}

function drawWord(sheet: Sheet, face: string, box: Box, style: FaceStyle): void {
  const { variant, padding } = style;
  const [width, height] = [box.width - 2 * padding, box.height - 2 * padding];
  const largest = style.size * 0.6;
  const fitting = (width / longestWordWidth(sheet)(variant)) * 1.25;
  const size = clamp(fitting, Math.min(READABLE_SIZE, largest), largest);
  drawParagraph(sheet, face, { x: box.x + padding, y: box.y + padding, width, height }, { size });
}

const FACE_DRAWERS = { numbers: drawNumber, words: drawWord };

function drawGrid(sheet: Sheet, card: PackCard, job: CardsJob, grid: Box, unit: number): void {
  const { variant } = packOf(job);
  const { rows, printedColumns } = variant;
  const cell = { width: grid.width / printedColumns, height: grid.height / rows };
  const ink = job.savesInk ? INK.black : colourOfGame(card.game);
  const style = {
    variant,
    size: Math.min(cell.width * 0.52, cell.height * 0.62),
    padding: unit,
    isLargePrint: job.perPage === 1,
  };

  variant.layOut(card.numbers).forEach((spots, row) =>
    spots.forEach((spot, column) => {
      const box = { ...cell, x: grid.x + column * cell.width, y: grid.y + row * cell.height };
      const ball = card.numbers[spot ?? -1];
      if (ball) FACE_DRAWERS[variant.drawnAs](sheet, String(variant.faceOf(ball)), box, style);
      else if (ball === 0) drawFreeSpot(sheet, box, ink);
      else if (!job.savesInk) sheet.pdf.rect(box.x, box.y, box.width, box.height).fill('#eeeeee');
    }),
  );
  for (const x of range(1, printedColumns).map((line) => grid.x + line * cell.width)) {
    sheet.pdf.moveTo(x, grid.y).lineTo(x, grid.y + grid.height);
  }
  for (const y of range(1, rows).map((line) => grid.y + line * cell.height)) {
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
  const caption = { ...box, y: y + size * 0.18, height: size * 0.2 };
  sheet.text('FREE', caption, { size: size * 0.18, color });
}
