import type { Placing } from '../../engine/tournament/format-context';
import type { TableLine } from '../../engine/tournament/formats/table';
import { memoizeLatest } from '../../text/memoize';
import { withFraction } from '../../text/numbers';
import { type Standing, withPlaces } from '../games/standings';
import { idOf, isPlayed } from './game-view';
import type { PublicTournament } from './record';
import { allGames, isInBracket, isOver, tournamentView, type TournamentView } from './view';

export type TournamentStanding = Standing &
  Placing & { draws: number; losses: number; points: number };

/** Everybody's place and totals. Play-off games add to no total. Where there is no table, a win is a point. */
export const tournamentStandings = memoizeLatest((view: TournamentView): TournamentStanding[] => {
  const tallies = view.names.map((name) => ({ name, wins: 0, draws: 0, losses: 0, points: 0 }));
  const tableLines = view.tables().flatMap(({ lines }) => lines);
  for (const { entrant, wins, draws, losses, points } of tableLines) {
    Object.assign(tallies[entrant]!, { wins, draws, losses, points });
  }
  for (const game of view.rounds
    .filter(isInBracket)
    .flatMap(({ games }) => games.filter(isPlayed))) {
    idOf(game).entrants.forEach((entrant, side) => {
      tallies[entrant]![game.winner === side ? 'wins' : 'losses']++;
      if (game.winner === side && !view.hasTables) tallies[entrant]!.points++;
    });
  }
  return withPlaces(
    view.placings().map((placing) => ({ ...placing, ...tallies[placing.entrant]! })),
    ({ merit }) => merit,
  );
});

/** Headings, and then a row for each player. Nobody who is still in a bracket has a place yet. */
export function standingsGrid(view: TournamentView): (string | number)[][] {
  const isBracketUnfinished = view.trees.length > 0 && !isOver(view);
  return [
    ['Place', 'Name', 'Wins', 'Result', ...(view.hasTables ? ['Draws', 'Losses', 'Points'] : [])],
    ...tournamentStandings(view).map(
      ({ place, name, wins, outcome, isOut, draws, losses, points }) => [
        isBracketUnfinished && !isOut ? '' : place,
        name,
        wins,
        outcome,
        ...(view.hasTables ? [draws, losses, points] : []),
      ],
    ),
  ];
}

export function isStillIn(view: TournamentView, entrant: number): boolean {
  return view.placings().some((placing) => placing.entrant === entrant && !placing.isOut);
}

/** Whether the people at the keyboard have nothing left to play, while the computers have. */
export function isEveryoneOut(view: TournamentView): boolean {
  const hasGame = (entrant: number): boolean =>
    allGames(view).some(({ seats, isDecided }) => !isDecided && seats.includes(entrant));
  return (
    view.humans.length > 0 &&
    !isOver(view) &&
    !view.humans.some((human) => isStillIn(view, human) || hasGame(human))
  );
}

/** A table as words and figures, for the screen, plain text, Markdown and paper alike. */
export type TableCells = { headings: string[]; figuresOf: (line: TableLine) => string[] };

type Figure = number | string | undefined;
type Column = [heading: string, isShown: boolean, figure: (line: TableLine) => Figure];

/** Only the columns that say something in this tournament. */
export const tableCells = memoizeLatest((view: TournamentView): TableCells => cellsOf(view, {}));

/** With the columns that whoever fills a sheet in will need, before there is anything to put in them. */
export function cellsToFillIn(record: PublicTournament): TableCells {
  const view = tournamentView(record);
  return cellsOf(
    view,
    view.isRefereed && !isOver(view) ? { draws: true, goals: record.setup.scores ?? false } : {},
  );
}

function cellsOf(view: TournamentView, expected: { draws?: boolean; goals?: boolean }): TableCells {
  const lines = view.tables().flatMap((table) => table.lines);
  const hasScores = lines.some(({ scored, wins }) => scored > wins);
  const showsGoals = view.sport?.showsForAndAgainst ?? expected.goals ?? false;
  const columns: Column[] = [
    ['P', true, gamesPlayed],
    ['W', true, ({ wins }) => wins],
    ['D', expected.draws ?? lines.some(({ draws }) => draws > 0), ({ draws }) => draws],
    ['L', true, ({ losses }) => losses],
    ['Sets', view.countsSets, ({ setsWon, setsLost }) => signed(setsWon - setsLost)],
    ['F', showsGoals, ({ scored }) => scored],
    ['A', showsGoals, ({ conceded }) => conceded],
    ['+/-', hasScores || showsGoals, ({ scored, conceded }) => signed(scored - conceded)],
    ['Pts', true, ({ points }) => points],
    ['Buch', lines[0]?.buchholz !== undefined, ({ buchholz }) => buchholz],
    ['SB', lines[0]?.sonnebornBerger !== undefined, ({ sonnebornBerger }) => sonnebornBerger],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  return {
    headings: shown.map(([heading]) => heading),
    figuresOf: (line) => shown.map(([, , figure]) => writeFigure(view, figure(line) ?? '')),
  };
}

/** Chess writes `2½`, and every other sport `2.5`. */
export function writeFigure({ sport }: TournamentView, figure: number | string): string {
  return sport?.writesResultsAsScores ? withFraction(figure) : String(figure);
}

const signed = (figure: number): string => (figure > 0 ? `+${figure}` : String(figure));

const gamesPlayed = ({ wins, draws, losses }: TableLine): number => wins + draws + losses;

/** Why a player is where they are, when their points do not say. */
function tieBreakNote(line: TableLine): string {
  return line.hasWithdrawn ? 'withdrew' : gamesPlayed(line) > 0 ? (line.tieBreak ?? '') : '';
}

const PODIUM_PLACES = 3;

/**
 * The same for the screen and for paper, which name a tie-break only where it settles a place: once the
 * table's games are over, beside whoever it takes through or puts on the podium.
 */
export function settlingNotes(view: TournamentView): Map<number, string> {
  const notes = new Map<number, string>();
  for (const { lines, places } of view.tables()) {
    const isComplete =
      !view.currentRound?.earnsPoints ||
      lines.every(({ meetings }) => meetings.length === lines.length - 1);
    const atStake = view.trees.length > 0 ? places : PODIUM_PLACES;
    for (const { entrant, place, aheadBy, hasWithdrawn } of lines) {
      if (hasWithdrawn) notes.set(entrant, 'withdrew');
      else if (aheadBy && isComplete && place <= atStake) notes.set(entrant, aheadBy);
    }
  }
  return notes;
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
