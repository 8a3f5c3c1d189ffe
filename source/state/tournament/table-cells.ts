import type { TableLine } from '../../engine/tournament/formats/table';
import { recent } from './recent';
import type { TableView, TournamentView } from './view';

/** A table as words and figures, for the screen, plain text, Markdown and paper alike. */
export type TableCells = { headings: string[]; figuresOf: (line: TableLine) => string[] };

/** Only the columns that say something in this tournament. */
export const tableCells = recent((view: TournamentView): TableCells => {
  const lines = view.tables().flatMap((table) => table.lines);
  const hasScores = lines.some(({ scored, wins }) => scored > wins);
  const columns: [
    heading: string,
    isShown: boolean,
    figure: (line: TableLine) => number | string,
  ][] = [
    ['P', true, gamesPlayed],
    ['W', true, ({ wins }) => wins],
    ['D', lines.some(({ draws }) => draws > 0), ({ draws }) => draws],
    ['L', true, ({ losses }) => losses],
    ['Sets', view.countsSets, ({ setsWon, setsLost }) => signed(setsWon - setsLost)],
    ['+/-', hasScores, ({ scored, conceded }) => signed(scored - conceded)],
    ['Pts', true, ({ points }) => points],
    ['Buch', lines[0]?.buchholz !== undefined, ({ buchholz }) => buchholz!],
    ['SB', lines[0]?.sonnebornBerger !== undefined, ({ sonnebornBerger }) => sonnebornBerger!],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  return {
    headings: shown.map(([heading]) => heading),
    figuresOf: (line) => shown.map(([, , figure]) => String(figure(line))),
  };
});

const signed = (figure: number): string => (figure > 0 ? `+${figure}` : String(figure));

const gamesPlayed = ({ wins, draws, losses }: TableLine): number => wins + draws + losses;

/** Why a player is where they are, when their points do not say. */
export function tieBreakNote(line: TableLine): string {
  return line.hasWithdrawn ? 'withdrew' : gamesPlayed(line) > 0 ? (line.partedBy ?? '') : '';
}

/** Headings, and then a row for each player. */
function tableGrid(
  view: TournamentView,
  { lines }: TableView,
  { headings, figuresOf }: TableCells,
): string[][] {
  const grid = [
    ['#', 'Name', ...headings, 'Tie-break'],
    ...lines.map((line) => [
      String(line.place),
      view.names[line.entrant]!,
      ...figuresOf(line),
      tieBreakNote(line),
    ]),
  ];
  return lines.some(tieBreakNote) ? grid : grid.map((row) => row.slice(0, -1));
}

export function tableGrids(view: TournamentView): { name: string; grid: string[][] }[] {
  const cells = tableCells(view);
  return view
    .tables()
    .map((table) => ({ name: table.name || 'Standings', grid: tableGrid(view, table, cells) }));
}
