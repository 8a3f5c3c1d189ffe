import { crossColumns, type CrossColumn, type Encounter } from '../../state/formats/crosstable';
import { isPlayed } from '../../state/formats/game-view';
import type { StandingsView, TournamentView } from '../../state/formats/view';
import { briefScore, chessMark, outcomeLetter } from '../../state/formats/words';
import { centre, padEnd } from '../../text/width';
import { fitted } from '../drawing/short-names';

/** A crosstable as text, to go after a table's figures. */
export type GamesGrid = {
  width: number;
  headingsOf: (standings: StandingsView) => string;
  rowOf: (standings: StandingsView, entrant: number) => string;
};

/** The width of a score such as `21–17`. */
const SCORE_WIDTH = 5;
const GAP = '  ';

/** Lays out a crosstable: each result under its opponent's name or, in Swiss, with that name under its round. */
export function gamesGrid(view: TournamentView, nameWidth: number): GamesGrid {
  const columns = new Map(
    view.standings().map((standings) => [standings, crossColumns(view, standings)]),
  );
  const [first] = [...columns.values()].flat();

  const cellWidth =
    first?.opponent === undefined
      ? Math.max(nameWidth + 2, 'Round 10'.length)
      : Math.max(nameWidth, SCORE_WIDTH);
  const mark = ({ game, side }: Encounter): string =>
    isPlayed(game)
      ? (view.sport?.writesResultsAsScores ? chessMark : outcomeLetter)(game, side)
      : '·';
  const inGrid = (encounter: Encounter | undefined): string => {
    if (!encounter) return '';
    const score = briefScore(encounter.game, encounter.side);
    return score !== '' && score.length <= cellWidth ? score : mark(encounter);
  };
  const inRound = (encounter: Encounter | undefined, absence = '–'): string => {
    if (typeof encounter?.opponent !== 'number') return `  ${encounter ? 'bye' : absence}`;
    return `${mark(encounter)} ${fitted(view.labels, encounter.opponent, nameWidth)}`;
  };
  const across = (standings: StandingsView, cell: (column: CrossColumn) => string): string =>
    GAP +
    columns
      .get(standings)!
      .map((column) => ` ${padEnd(cell(column), cellWidth)}`)
      .join('');
  return {
    width:
      GAP.length + (cellWidth + 1) * Math.max(...[...columns.values()].map(({ length }) => length)),
    headingsOf: (standings) =>
      across(standings, ({ number, opponent }) =>
        opponent === undefined
          ? `Round ${number}`
          : centre(fitted(view.labels, opponent, cellWidth), cellWidth),
      ),
    rowOf: (standings, entrant) =>
      across(standings, ({ opponent, encounterOf, absenceOf }) =>
        opponent === undefined
          ? inRound(encounterOf(entrant), absenceOf?.(entrant))
          : centre(inGrid(encounterOf(entrant)), cellWidth),
      ),
  };
}
