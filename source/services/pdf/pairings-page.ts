import { clamp, partition } from 'es-toolkit';
import type { Attendance } from '../../engine/tournament/moves';
import { isPlayed } from '../../state/tournament/game-view';
import type { PublicTournament } from '../../state/tournament/record';
import { seatLabel } from '../../state/tournament/seat-labels';
import {
  boardNumber,
  chessMark,
  chessResult,
  sideNames,
} from '../../state/tournament/sides-and-boards';
import { attendanceIn, type RoundView, SIDES, tournamentView } from '../../state/tournament/view';
import { withFraction } from '../../text/numbers';
import { drawParagraph } from './paragraph';
import { RowFlow } from './row-flow';
import { type Box, INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

/** The rows of a small round are stretched to about this height in all, to be read from afar. */
const HEIGHT_TO_FILL = 620;
const BOARD_WIDTH = 50;
const POINTS_WIDTH = 38;
const RESULT_WIDTH = 76;

/** Who plays whom on which board in one round, to pin up and write the results on. */
export function drawPairingsPage(
  sheet: TournamentSheet,
  record: PublicTournament,
  round: RoundView,
): void {
  const view = tournamentView(record);
  const [byes, games] = partition(round.games, ({ isBye }) => isBye);
  const rowHeight = clamp(HEIGHT_TO_FILL / (games.length + 4), 22, 52);
  const size = clamp(rowHeight * 0.4, 11, 15);
  const flow = new RowFlow(sheet, '', rowHeight);
  const points = new Map(
    view.tables().flatMap(({ lines }) => lines.map((line) => [line.entrant, line.points])),
  );

  flow.heading(round.stage === 'swiss' ? round.heading : round.title, 0, 24);
  const head = cellsOf(flow.row());
  const small = { size: 10, color: INK.grey };
  sheet.text(view.tableWord, head.board, small);
  sheet.text('Result', head.result, small);
  sideNames(record)?.forEach((name, side) =>
    sheet.text(name, head.names[side]!, { ...small, align: 'left' }),
  );
  if (points.size > 0) for (const box of head.points) sheet.text('Pts', box, small);

  for (const game of games) {
    const row = flow.row();
    const cells = cellsOf(row);
    sheet.rule(row, row.width);
    sheet.rule({ ...row, y: row.y + row.height }, row.width);
    sheet.text(String(boardNumber(record, game) ?? ''), cells.board, { size });
    for (const side of SIDES) {
      const seat = game.seats[side];
      drawParagraph(sheet, seatLabel(view, game, side), cells.names[side]!, {
        size,
        align: 'left',
      });
      if (typeof seat === 'number') {
        sheet.text(withFraction(points.get(seat) ?? ''), cells.points[side]!, {
          ...small,
          size: size * 0.75,
        });
      }
    }
    const { y, height } = cells.result;
    sheet.outline({ ...cells.result, y: y + height * 0.16, height: height * 0.68 });
    if (isPlayed(game)) {
      sheet.text(
        chessResult(game) || SIDES.map((side) => chessMark(game, side)).join(' / '),
        cells.result,
        { size },
      );
    }
  }

  const seated = new Set(round.games.flatMap(({ seats }) => seats));
  const resting = (attendance: Attendance): string[] =>
    view.names.filter(
      (_, entrant) =>
        round.earnsPoints &&
        !seated.has(entrant) &&
        !view.withdrawn.has(entrant) &&
        attendanceIn(round, entrant) === attendance,
    );
  const withBye = byes.flatMap(({ seats }) =>
    seats.flatMap((seat) => (typeof seat === 'number' ? view.names[seat]! : [])),
  );
  for (const [heading, names] of [
    ['Bye', withBye],
    ['Half-point bye', resting('half-point-bye')],
    ['Absent', resting('absent')],
    ['No game', resting('present')],
  ] as const) {
    if (names.length > 0) {
      drawParagraph(sheet, `${heading}: ${names.join(', ')}`, flow.row(), {
        size: size * 0.75,
        align: 'left',
      });
    }
  }
}

function cellsOf(row: Box): { board: Box; result: Box; names: Box[]; points: Box[] } {
  const gap = 16;
  const sideWidth = (row.width - BOARD_WIDTH - RESULT_WIDTH) / 2;
  const starts = [row.x + BOARD_WIDTH, row.x + row.width - sideWidth];
  return {
    board: { ...row, width: BOARD_WIDTH },
    result: { ...row, x: row.x + BOARD_WIDTH + sideWidth, width: RESULT_WIDTH },
    names: starts.map((x) => ({ ...row, x: x + gap, width: sideWidth - gap - POINTS_WIDTH })),
    points: starts.map((x) => ({ ...row, x: x + sideWidth - POINTS_WIDTH, width: POINTS_WIDTH })),
  };
}
