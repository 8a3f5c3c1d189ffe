import { chunk, groupBy, sortBy, sumBy } from 'es-toolkit';
import { turnsIn } from '../../../engine/referee/timetable';
import { otherSide, type Side } from '../../../engine/tournament/moves';
import {
  type Appointment,
  appointmentsOf,
  fixturesOf,
  groupNames,
} from '../../../state/formats/fixtures';
import type { GameView } from '../../../state/formats/game-view';
import { gameNumber, seatLabel } from '../../../state/formats/seat-labels';
import { isOver, type TournamentView } from '../../../state/formats/view';
import { drawParagraph } from './paragraph';
import { type Box, INK } from './sheet';
import { type Cell, cellsOf, type Row, type TableDrawer } from './table-drawer';
import type { TournamentSheet } from './tournament-sheet';

/** The height that the rows of the timetable and the standings share, if they can be on one page. */
const HEIGHT_TO_FILL = 670;
const LIST_ROW_HEIGHT = 17;

/** The margin inside the edge of a player's own list. */
const PADDING = 12;

const TEXT = { size: 10, align: 'left' } as const;
const NOTE = { size: 8, align: 'left', color: INK.grey } as const;

/** Every game by time and table, with boxes for the scores. */
export function drawTimetablePages(sheet: TournamentSheet, view: TournamentView): TableDrawer {
  const timetable = view.timetable!;
  const groups = groupNames(view);
  const nameCell = (game: GameView, side: Side): Cell => ({
    text: seatLabel(view, game, side),
    color: game.seats[side] === undefined ? INK.grey : INK.black,
  });
  const turns = Object.values(groupBy(fixturesOf(view), ({ turn }) => turn));
  const games = turns.flatMap((fixtures, index) =>
    fixtures.map(({ game, round, table }, at): Row => ({
      cells: [
        view.bookingOf(game)!.time,
        String(table + 1),

        nameCell(game, 0),
        sheet.scoreBoxes(game),
        nameCell(game, 1),
        (round.earnsPoints && groups.get(game.seats[0])) ||
          `${round.title}, game ${gameNumber(view, game)}`,
      ],
      isShaded: index % 2 === 0,
      keptWith: at === 0 ? fixtures.length - 1 : 0,
    })),
  );
  // Only Swiss has rounds that do not exist yet.
  const known = new Set(view.rounds.map(({ id }) => id));
  const unpaired = [...timetable.values()]
    .filter(({ plan }) => !known.has(plan.id) && !isOver(view))
    .map(({ plan, slots }): Row => {
      const words = {
        text: `${plan.title}, to be paired`,
        span: 3,
        align: 'center',
        color: INK.grey,
      } as const;
      return {
        cells: [view.timeOfTurn(slots[0]!.turn), '', words],
        hasRule: true,
      };
    });

  const subtitle = `Timetable · ${view.bookingOf(turns[0]![0]!.game)!.time} to ${view.timeOfTurn(turnsIn(timetable))}`;
  const rows = [...games, ...unpaired];
  const withStandings =
    rows.length + 1 + sumBy(view.standings(), ({ lines }) => lines.length + 2.5);
  const rowHeight =
    HEIGHT_TO_FILL / withStandings >= 20 ? Math.min(44, HEIGHT_TO_FILL / withStandings) : 24;
  const size = Math.min(17, rowHeight * 0.54);
  const drawer = sheet.tables(subtitle, rowHeight, size);
  drawer.table(
    [
      { heading: 'Time', width: 3.8 * size, align: 'left' },
      { heading: view.tableWord, width: 3.4 * size },
      { align: 'right' },
      { width: 64 },
      { align: 'left' },
      // A bracket names its games by number, and a league has no need to.
      ...(view.trees.length > 0 ? [{ ...NOTE, width: 96, align: 'right' } as const] : []),
    ],
    rows,
  );
  return drawer;
}

/** Draws each player's own games, two lists abreast, to cut out and hand round. */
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
      const [name, group] = cellsOf(row, [undefined, 48]);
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
  const [when, where, versus, who] = cellsOf(row, [38, 50, 11, undefined]);
  sheet.text('v', versus, { ...style, color: INK.grey });
  sheet.text(time, when, style);
  sheet.text(`${view.tableWord} ${table}`, where, style);
  const opponent = seatLabel(view, game, otherSide(side));
  if (!condition) return drawParagraph(sheet, opponent, who, style);
  const [opposite, note] = cellsOf(who, [undefined, 62]);
  drawParagraph(sheet, opponent, opposite, style);
  sheet.text(condition, note, { ...NOTE, align: 'right' });
}
