import { chunk } from 'es-toolkit';
import type { StandingsLine } from '../../../engine/formats/standings';
import type { Pair } from '../../../engine/tournament/moves';
import { crossColumns, type CrossColumn } from '../../../state/formats/crosstable';
import { isPlayed, namesIn, type GameView } from '../../../state/formats/game-view';
import type { PublicTournament } from '../../../state/formats/record';
import { columnsToFillIn, settlingNotes } from '../../../state/formats/standings';
import {
  isInBracket,
  tournamentView,
  type StandingsView,
  type TournamentView,
} from '../../../state/formats/view';
import { chessMark, sideNames } from '../../../state/formats/words';
import { INK } from './sheet';
import type { Cell, Column, TableDrawer } from './table-drawer';
import type { TournamentSheet } from './tournament-sheet';

const ROW_HEIGHT = 19;
const FONT_SIZE = 10;
const PLACE_WIDTH = 26;
const NARROWEST_NAME = 110;
const WIDEST_CELL = 40;
const NOTE_WIDTH = 84;
/** A crosstable with more is continued underneath. */
const MOST_CROSS_COLUMNS = 14;

const GRID_KEY =
  '1: the player in this row won · ½: drew · 0: lost · + or −: won or lost by forfeit';
const SWISS_KEY =
  '12b1: beat row 12, with Black · 13w+: won by forfeit, with White (− lost) · bye: a win · ½ alone: half-point bye · abs: absent';

/** A column of figures or of games. A cell is nothing where it can never be filled in. */
type Figures = { heading: string; figureOf: (line: StandingsLine) => string | undefined };

/** The standings, and then every game of their rounds, with boxes for the scores. They can follow on from another table's `drawer`. */
export function drawStandingsPages(
  sheet: TournamentSheet,
  record: PublicTournament,
  drawer = sheet.tables('', ROW_HEIGHT, FONT_SIZE),
): void {
  const view = tournamentView(record);
  for (const standings of view.standings()) {
    const figures = columnsToFillIn(record).map((column) => ({
      ...column,
      ...(isBlank(standings.lines) && { figureOf: () => '' }),
    }));
    if (!view.sport?.numbersBoards) {
      drawStandings(drawer, view, standings, figures);
      continue;
    }
    const rows = new Map(standings.lines.map(({ entrant }, index) => [entrant, index + 1]));
    const games = crossColumns(view, standings).map((column) =>
      gamesColumn(column, rows, sideNames(record)),
    );
    for (const part of chunk(games, MOST_CROSS_COLUMNS)) {
      drawStandings(drawer, view, standings, [
        ...part,
        ...figures.filter(({ kind }) => kind === 'points' || kind === 'tie-break'),
      ]);
    }
    drawer.line(view.rounds[0]!.stage === 'swiss' ? SWISS_KEY : GRID_KEY, {
      size: 8,
      color: INK.grey,
    });
  }
  // A timetable has these games already.
  if (!view.timetable) drawGames(sheet, drawer, record);
}

function drawStandings(
  drawer: TableDrawer,
  view: TournamentView,
  { name, lines }: StandingsView,
  figures: readonly Figures[],
): void {
  const notes = settlingNotes(view);
  const noteWidth = notes.size > 0 ? NOTE_WIDTH : 0;
  const width = Math.min(
    WIDEST_CELL,
    (drawer.width - PLACE_WIDTH - NARROWEST_NAME - noteWidth) / figures.length,
  );
  drawer.title(name || 'Standings', lines.length);
  drawer.table(
    [
      { width: PLACE_WIDTH, align: 'right' },
      { align: 'left' },
      ...figures.map(({ heading }) => ({ heading, width, isBoxed: true })),
      { width: noteWidth, size: 8, align: 'left', color: INK.grey },
    ],
    lines.map((line, index) => ({
      cells: [
        // A crosstable names each opponent by their row.
        String(view.sport?.numbersBoards ? index + 1 : isBlank(lines) ? '' : line.place),
        view.names[line.entrant],
        ...figures.map(({ figureOf }) => figureOf(line)),
        notes.get(line.entrant),
      ],
      hasRule: true,
    })),
  );
}

/** Every round's games, two abreast. */
function drawGames(sheet: TournamentSheet, drawer: TableDrawer, record: PublicTournament): void {
  const { rounds, names } = tournamentView(record);
  const sides = sideNames(record);
  for (const { title, games } of rounds.filter((round) => !isInBracket(round))) {
    const columns = (at: number): Column[] => [
      { heading: games[at] && sides?.[0], align: 'right' },
      { width: 72 },
      { heading: games[at] && sides?.[1], align: 'left' },
    ];
    const cellsOfGame = (game: GameView): Cell[] => {
      const [left, right] = namesIn(game, names).map((text) => ({
        text,
        color: game.isBye ? INK.grey : INK.black,
      }));
      return [left, sheet.scoreBoxes(game), right];
    };
    const rows = chunk(games, 2).map((abreast) => ({ cells: abreast.flatMap(cellsOfGame) }));
    drawer.title(title, rows.length);
    drawer.table(
      [...columns(0), { width: 24 }, ...columns(1)],
      rows.map(({ cells }) => ({ cells: cells.toSpliced(3, 0, '') })),
    );
  }
}

/** Whether standings have had no game yet, and so are left blank to be filled in by hand. */
const isBlank = (lines: readonly StandingsLine[]): boolean =>
  lines.every(({ meetings }) => meetings.length === 0);

/**
 * A crosstable's column. In Swiss, `7w1` is a win with White against the player in row 7. A round
 * robin's grid has only the result.
 */
function gamesColumn(
  column: CrossColumn,
  rows: ReadonlyMap<number, number>,
  sides: Pair<string> | undefined,
): Figures {
  const isGrid = column.opponent !== undefined;
  return {
    heading: isGrid ? String(column.number) : `R${column.number}`,
    figureOf({ entrant }) {
      const encounter = column.encounterOf(entrant);
      if (!encounter) return column.absenceOf?.(entrant);
      const { game, side, opponent } = encounter;
      if (typeof opponent !== 'number') return 'bye';
      const mark = isPlayed(game) ? chessMark(game, side) : '';
      return isGrid
        ? mark
        : `${rows.get(opponent)}${sides?.[side][0]?.toLowerCase() ?? ':'}${mark}`;
    },
  };
}
