import { chunk, groupBy, sortBy, sum } from 'es-toolkit';
import type { PublicSetup } from '../../engine/tournament/moves';
import { turnsIn } from '../../engine/tournament/timetable';
import { timeOfTurn } from '../../state/tournament/clock';
import {
  type Appointment,
  appointmentsOf,
  fixturesOf,
  type FixtureView,
  groupNames,
} from '../../state/tournament/fixtures';
import { gameNumber, seatLabel } from '../../state/tournament/seat-labels';
import { isOver, otherSide, SIDES, type TournamentView } from '../../state/tournament/view';
import { drawParagraph } from './paragraph';
import { RowFlow } from './row-flow';
import { type Box, INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const ROW_HEIGHT = 20;
const LIST_ROW_HEIGHT = 17;
const SCORE_BOX = { width: 26, height: 15 };
/** Inside the edge of a player's own list. */
const PADDING = 12;
const SHADE = '#f0f0f0';

const TEXT = { size: 10, align: 'left' } as const;
const NOTE = { size: 8, align: 'left', color: INK.grey } as const;

/** Time, table, number, a name, the scores, the other name and the round. */
const COLUMNS = [48, 36, 34, 0, 2 * SCORE_BOX.width + 16, 0, 84] as const;

type Cells<Widths> = { [At in keyof Widths]: Box };

/** Cuts a row into cells of these widths. Those of width 0 share what is left. */
function cellsOf<const Widths extends readonly number[]>(row: Box, widths: Widths): Cells<Widths> {
  const share = (row.width - sum(widths)) / widths.filter((width) => width === 0).length;
  let x = row.x;
  return widths.map((wanted) => {
    const width = wanted || share;
    x += width;
    return { ...row, x: x - width, width: width - 4 };
  }) as Cells<Widths>;
}

/** Every game by time and table, with boxes for the scores. */
export function drawTimetablePages(
  sheet: TournamentSheet,
  view: TournamentView,
  setup: PublicSetup,
): void {
  const timetable = view.timetable!;
  const groups = groupNames(view);
  const subtitle = `Timetable · ${setup.startTime} to ${timeOfTurn(setup, turnsIn(timetable))}`;
  const columnsOf = (row: Box): Cells<typeof COLUMNS> =>
    cellsOf({ ...row, x: row.x + 6, width: row.width - 6 }, COLUMNS);
  let isTopOfPage = true;
  const flow = new RowFlow(sheet, subtitle, ROW_HEIGHT, (head) => {
    const [time, table, number] = columnsOf(head);
    sheet.text('Time', time, NOTE);
    sheet.text(view.tableWord, table, { ...NOTE, align: 'center' });
    sheet.text('Game', number, { ...NOTE, align: 'center' });
    isTopOfPage = true;
  });

  const drawGame = (row: Box, { game, round, table }: FixtureView): void => {
    const [, place, number, left, scores, right, stage] = columnsOf(row);
    sheet.text(String(table + 1), place, { size: 11 });
    sheet.text(String(gameNumber(view, game)), number, { ...NOTE, align: 'center' });
    for (const side of SIDES) {
      drawParagraph(sheet, seatLabel(view, game, side), side === 0 ? left : right, {
        ...TEXT,
        align: side === 0 ? 'right' : 'left',
        color: game.seats[side] === undefined ? INK.grey : INK.black,
      });
      const x = scores.x + 4 + side * (SCORE_BOX.width + 4);
      sheet.scoreBox(
        { ...SCORE_BOX, x, y: row.y + (ROW_HEIGHT - SCORE_BOX.height) / 2 },
        game,
        side,
      );
    }
    sheet.text((round.earnsPoints && groups.get(game.seats[0])) || round.title, stage, {
      ...NOTE,
      align: 'right',
    });
  };

  const turns = Object.values(groupBy(fixturesOf(view), ({ turn }) => turn));
  turns.forEach((fixtures, index) =>
    fixtures.forEach((fixture, at) => {
      const row = flow.row(at === 0 ? Math.min(fixtures.length - 1, 8) : 0);
      if (index % 2 === 0) sheet.pdf.rect(row.x, row.y, row.width, row.height).fill(SHADE);
      if (at === 0 || isTopOfPage) {
        sheet.text(timeOfTurn(setup, fixture.turn), columnsOf(row)[0], { ...TEXT, size: 11 });
      }
      isTopOfPage = false;
      drawGame(row, fixture);
    }),
  );

  // Only Swiss has rounds that do not exist yet.
  const known = new Set(view.rounds.map(({ id }) => id));
  const unpaired = [...timetable.values()].filter(
    ({ plan }) => !known.has(plan.id) && !isOver(view),
  );
  for (const { plan, slots } of unpaired) {
    const row = flow.row(0);
    const [time, , , left, , , stage] = columnsOf(row);
    sheet.rule(row, row.width);
    sheet.text(timeOfTurn(setup, slots[0]!.turn), time, { ...TEXT, size: 11 });
    sheet.text('To be paired', { ...left, width: stage.x - left.x }, { size: 10, color: INK.grey });
    sheet.text(plan.title, stage, { ...NOTE, align: 'right' });
  }
}

/** Each player's own games, two lists abreast, to cut out and hand round. */
export function drawOwnLists(sheet: TournamentSheet, view: TournamentView): void {
  const groups = groupNames(view);
  const lists = appointmentsOf(view)
    .map((appointments, entrant) => ({ appointments, entrant }))
    .filter(({ entrant }) => !view.withdrawn.has(entrant));
  const addPage = (): Box => sheet.addPage('Who plays when · cut along the lines', 'portrait');
  let page = addPage();
  let y = page.y;
  for (const abreast of chunk(sortBy(lists, [({ entrant }) => groups.get(entrant)]), 2)) {
    const rows = 1.5 + Math.max(...abreast.map(({ appointments }) => appointments.length));
    // A very long list is set smaller, so that it stays in one piece.
    const rowHeight = Math.min(LIST_ROW_HEIGHT, (page.height - 2 * PADDING - 1) / rows);
    const height = rows * rowHeight + 2 * PADDING;
    if (y + height > page.y + page.height) {
      page = addPage();
      y = page.y;
    }
    const width = page.width / 2;
    abreast.forEach(({ appointments, entrant }, at) => {
      const x = page.x + at * width;
      sheet.pdf
        .rect(x, y, width, height)
        .lineWidth(0.5)
        .dash(3, { space: 3 })
        .stroke(INK.rule)
        .undash();
      const row = { x: x + PADDING, y: y + PADDING, width: width - 2 * PADDING, height: rowHeight };
      const [name, group] = cellsOf(row, [0, 48]);
      sheet.text(view.names[entrant]!, name, { ...TEXT, size: 13 });
      if (groups.get(entrant)) sheet.text(groups.get(entrant)!, group, { ...NOTE, align: 'right' });
      appointments.forEach((appointment, line) =>
        drawAppointment(sheet, view, { ...row, y: row.y + (line + 1.5) * rowHeight }, appointment),
      );
    });
    y += height;
  }
}

function drawAppointment(
  sheet: TournamentSheet,
  view: TournamentView,
  row: Box,
  { game, side, condition }: Appointment,
): void {
  const { time, table } = view.bookingOf(game)!;
  const style = { ...TEXT, size: row.height * 0.56, color: condition ? INK.grey : INK.black };
  const [when, where, versus, who] = cellsOf(row, [38, 50, 11, 0]);
  sheet.text('v', versus, { ...style, color: INK.grey });
  sheet.text(time, when, style);
  sheet.text(`${view.tableWord} ${table}`, where, style);
  const opponent = seatLabel(view, game, otherSide(side));
  if (!condition) return drawParagraph(sheet, opponent, who, style);
  const [opposite, note] = cellsOf(who, [0, 62]);
  drawParagraph(sheet, opponent, opposite, style);
  sheet.text(condition, note, { ...NOTE, align: 'right' });
}
