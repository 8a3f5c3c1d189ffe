import type { TableLine } from '../../engine/tournament/formats/table';
import { memoizeLatest } from '../../text/memoize';
import type { TournamentView } from './view';

/** A table as words and figures, for the screen, plain text, Markdown and paper alike. */
export type TableCells = { headings: string[]; figuresOf: (line: TableLine) => string[] };

type Figure = number | string | undefined;
type Column = [heading: string, isShown: boolean, figure: (line: TableLine) => Figure];

/** Only the columns that say something in this tournament. */
export const tableCells = memoizeLatest((view: TournamentView): TableCells => {
  const lines = view.tables().flatMap((table) => table.lines);
  const hasScores = lines.some(({ scored, wins }) => scored > wins);
  const columns: Column[] = [
    ['P', true, gamesPlayed],
    ['W', true, ({ wins }) => wins],
    ['D', lines.some(({ draws }) => draws > 0), ({ draws }) => draws],
    ['L', true, ({ losses }) => losses],
    ['Sets', view.countsSets, ({ setsWon, setsLost }) => signed(setsWon - setsLost)],
    ['+/-', hasScores, ({ scored, conceded }) => signed(scored - conceded)],
    ['Pts', true, ({ points }) => points],
    ['Buch', lines[0]?.buchholz !== undefined, ({ buchholz }) => buchholz],
    ['SB', lines[0]?.sonnebornBerger !== undefined, ({ sonnebornBerger }) => sonnebornBerger],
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
  return line.hasWithdrawn ? 'withdrew' : gamesPlayed(line) > 0 ? (line.tieBreak ?? '') : '';
}

/** Each table as a row of headings, and then a row for each player. */
export function tableGrids(view: TournamentView): { heading: string; grid: string[][] }[] {
  const { headings, figuresOf } = tableCells(view);
  return view.tables().map(({ name, lines }) => {
    const grid = [
      ['#', 'Name', ...headings, 'Tie-break'],
      ...lines.map((line) => [
        String(line.place),
        view.names[line.entrant]!,
        ...figuresOf(line),
        tieBreakNote(line),
      ]),
    ];
    const shown = lines.some(tieBreakNote) ? grid : grid.map((row) => row.slice(0, -1));
    return { heading: name || 'Standings', grid: shown };
  });
}
