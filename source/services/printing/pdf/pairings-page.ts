import { clamp, partition } from 'es-toolkit';
import type { Attendance } from '../../../engine/formats/moves';
import { SIDES, type Side } from '../../../engine/tournament/moves';
import { isPlayed, type GameView } from '../../../state/formats/game-view';
import type { PublicTournament } from '../../../state/formats/record';
import { seatLabel } from '../../../state/formats/seat-labels';
import { attendanceIn, tournamentView, type RoundView } from '../../../state/formats/view';
import { boardNumber, chessMark, chessResult, sideNames } from '../../../state/formats/words';
import { withFraction } from '../../../text/numbers';
import { INK } from './sheet';
import type { Cell, Column } from './table-drawer';
import type { TournamentSheet } from './tournament-sheet';

/** The rows of a small round are stretched to about this height in all, to be read from afar. */
const HEIGHT_TO_FILL = 620;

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
  const drawer = sheet.tables('', rowHeight, size);
  const points = new Map(
    view.standings().flatMap(({ lines }) => lines.map((line) => [line.entrant, line.points])),
  );

  const sideColumns = (side: Side): Column[] => [
    { heading: sideNames(record)?.[side], align: 'left' },
    { heading: points.size > 0 ? 'Pts' : '', width: 38, size: size * 0.75, color: INK.grey },
  ];
  const sideCells = (game: GameView, side: Side): Cell[] => {
    const seat = game.seats[side];
    return [
      seatLabel(view, game, side),
      typeof seat === 'number' ? withFraction(points.get(seat) ?? '') : '',
    ];
  };
  const resultCell =
    (game: GameView): Cell =>
    (box) => {
      sheet.outline({
        x: box.x + 8,
        y: box.y + box.height * 0.16,
        width: box.width - 16,
        height: box.height * 0.68,
      });
      if (isPlayed(game)) {
        sheet.text(
          chessResult(game) || SIDES.map((side) => chessMark(game, side)).join(' / '),
          box,
          { size },
        );
      }
    };

  drawer.title(round.stage === 'swiss' ? round.heading : round.title, 0, 24);
  drawer.table(
    [
      { heading: view.tableWord, width: 56 },
      ...sideColumns(0),
      { heading: 'Result', width: 92 },
      ...sideColumns(1),
    ],
    games.map((game) => ({
      cells: [
        String(boardNumber(record, game) ?? ''),
        ...sideCells(game, 0),
        resultCell(game),
        ...sideCells(game, 1),
      ],
      hasRule: true,
    })),
  );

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
      drawer.line(`${heading}: ${names.join(', ')}`, { size: size * 0.75 });
    }
  }
}
