import {
  type CrossColumn,
  crossColumns,
  type Encounter,
} from '../../../state/tournament/crosstable';
import { isPlayed } from '../../../state/tournament/game-view';
import { chessMark, outcomeLetter } from '../../../state/tournament/sides-and-boards';
import type { TableView, TournamentView } from '../../../state/tournament/view';
import { briefScore } from '../../../state/tournament/words';
import { centre, padEnd } from '../../../text/width';
import { fitted } from './name-pair';

/** A crosstable as text, to go after a table's figures. */
export type GamesGrid = {
  width: number;
  headingsOf: (table: TableView) => string;
  rowOf: (table: TableView, entrant: number) => string;
};

/** Enough for `21–17`. */
const SCORE_WIDTH = 5;
const GAP = '  ';

/** Each result under its opponent's name or, in Swiss, with that name under its round. */
export function gamesGrid(view: TournamentView, nameWidth: number): GamesGrid {
  const columns = new Map(view.tables().map((table) => [table, crossColumns(view, table)]));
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
  const across = (table: TableView, cell: (column: CrossColumn) => string): string =>
    GAP +
    columns
      .get(table)!
      .map((column) => ` ${padEnd(cell(column), cellWidth)}`)
      .join('');
  return {
    width:
      GAP.length + (cellWidth + 1) * Math.max(...[...columns.values()].map(({ length }) => length)),
    headingsOf: (table) =>
      across(table, ({ number, opponent }) =>
        opponent === undefined
          ? `Round ${number}`
          : centre(fitted(view.labels, opponent, cellWidth), cellWidth),
      ),
    rowOf: (table, entrant) =>
      across(table, ({ opponent, encounterOf, absenceOf }) =>
        opponent === undefined
          ? inRound(encounterOf(entrant), absenceOf?.(entrant))
          : centre(inGrid(encounterOf(entrant)), cellWidth),
      ),
  };
}
