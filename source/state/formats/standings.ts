import { compact } from 'es-toolkit';
import type { Placing } from '../../engine/formats/format-context';
import type { StandingsLine } from '../../engine/formats/standings';
import { gamesPlayed, pointsPerGame } from '../../engine/formats/tally';
import { memoizeLatest } from '../../text/memoize';
import { withFraction } from '../../text/numbers';
import { withPlaces, type Standing } from '../core/places';
import { idOf, isPlayed } from './game-view';
import type { PublicTournament } from './record';
import { isInBracket, isOver, tournamentView, type TournamentView } from './view';

export type OverallPlace = Standing & Placing & { draws: number; losses: number; points: number };

/**
 * The place and totals of every player. Play-off games add to no total. Where there are no
 * standings, a win is a point.
 */
export const overallPlaces = memoizeLatest((view: TournamentView): OverallPlace[] => {
  const tallies = view.names.map((name) => ({ name, wins: 0, draws: 0, losses: 0, points: 0 }));
  const standingsLines = view.standings().flatMap(({ lines }) => lines);
  for (const { entrant, wins, draws, losses, points } of standingsLines) {
    Object.assign(tallies[entrant]!, { wins, draws, losses, points });
  }
  for (const game of view.rounds
    .filter(isInBracket)
    .flatMap(({ games }) => games.filter(isPlayed))) {
    idOf(game).entrants.forEach((entrant, side) => {
      tallies[entrant]![game.winner === side ? 'wins' : 'losses']++;
      if (game.winner === side && !view.hasStandings) tallies[entrant]!.points++;
    });
  }
  return withPlaces(
    view.placings().map((placing) => ({ ...placing, ...tallies[placing.entrant]! })),
    ({ merit }) => merit,
  );
});

/** Headings, and then a row for each player. Nobody who is still in a bracket has a place yet. */
export function placesGrid(view: TournamentView): (string | number)[][] {
  const isBracketUnfinished = view.trees.length > 0 && !isOver(view);
  return [
    [
      'Place',
      'Name',
      'Wins',
      'Result',
      ...(view.hasStandings ? ['Draws', 'Losses', 'Points'] : []),
    ],
    ...overallPlaces(view).map(({ place, name, wins, outcome, isOut, draws, losses, points }) => [
      isBracketUnfinished && !isOut ? '' : place,
      name,
      wins,
      outcome,
      ...(view.hasStandings ? [draws, losses, points] : []),
    ]),
  ];
}

export function isStillIn(view: TournamentView, entrant: number): boolean {
  return view.placings().some((placing) => placing.entrant === entrant && !placing.isOut);
}

/** A column of figures in the standings, for the screen, plain text, Markdown and paper alike. */
export type StandingsColumn = {
  heading: string;
  /** The kind of figure: `results` are the wins, draws and losses. */
  kind: 'played' | 'results' | 'scores' | 'points' | 'tie-break';
  figureOf: (line: StandingsLine) => string;
};

/** The columns that say something in this tournament. */
export const standingsColumns = memoizeLatest((view: TournamentView) => columnsOf(view));

/** The columns that whoever fills a sheet in will need, even before there is anything to put in them. */
export function columnsToFillIn(record: PublicTournament): StandingsColumn[] {
  const view = tournamentView(record);
  return columnsOf(view, view.isRefereed && !isOver(view) ? record.setup.scores : false);
}

/** The tie-breaks that cannot be worked out from the other columns, with their headings. */
const SHOWN_TIE_BREAKS = [
  ['buchholz-cut-1', 'Cut1'],
  ['median-buchholz', 'Med'],
  ['buchholz', 'Buch'],
  ['sonneborn-berger', 'SB'],
] as const;

function columnsOf(view: TournamentView, expectsGoals = false): StandingsColumn[] {
  const lines = view.standings().flatMap((standings) => standings.lines);
  const hasScores = lines.some(({ scored, wins }) => scored > wins);
  if (lines.length === 0) return [];
  const showsGoals = view.sport?.showsForAndAgainst ?? expectsGoals;
  const column = (
    kind: StandingsColumn['kind'],
    heading: string,
    figure: (line: StandingsLine) => number | string | undefined,
  ): StandingsColumn => ({
    kind,
    heading,
    figureOf: (line) => writeFigure(view, figure(line) ?? ''),
  });
  return compact([
    column('played', 'P', gamesPlayed),
    column('results', 'W', ({ wins }) => wins),
    (view.hasDraws || lines.some(({ draws }) => draws > 0)) &&
      column('results', 'D', ({ draws }) => draws),
    column('results', 'L', ({ losses }) => losses),
    view.countsSets &&
      column('scores', 'Sets', ({ setsWon, setsLost }) => signed(setsWon - setsLost)),
    showsGoals && column('scores', 'F', ({ scored }) => scored),
    showsGoals && column('scores', 'A', ({ conceded }) => conceded),
    (hasScores || showsGoals) &&
      column('scores', '+/-', ({ scored, conceded }) => signed(scored - conceded)),
    column('points', 'Pts', ({ points }) => points),
    view.standings().some(({ isRankedPerGame }) => isRankedPerGame) &&
      column('points', 'Avg', (line) => Math.max(0, pointsPerGame(line)).toFixed(2)),
    ...SHOWN_TIE_BREAKS.map(
      ([name, heading]) =>
        name in lines[0]!.figures &&
        column(
          'tie-break',
          heading === 'Med' && !('buchholz' in lines[0]!.figures) ? 'Buch' : heading,
          ({ figures }) => figures[name],
        ),
    ),
  ]);
}

/** Chess writes `2½`, and every other sport `2.5`. */
export function writeFigure({ sport }: TournamentView, figure: number | string): string {
  return sport?.writesResultsAsScores ? withFraction(figure) : String(figure);
}

const signed = (figure: number): string => (figure > 0 ? `+${figure}` : String(figure));

/** Why a player is where they are, when their points do not say. */
function tieBreakNote(line: StandingsLine): string {
  return line.hasWithdrawn ? 'withdrew' : gamesPlayed(line) > 0 ? (line.tieBreak ?? '') : '';
}

const PODIUM_PLACES = 3;

/**
 * The notes beside players on screen and on paper. A tie-break is named only where it settles a
 * place: once the games are over, beside whoever it takes through or puts on the podium.
 */
export function settlingNotes(view: TournamentView): Map<number, string> {
  const notes = new Map<number, string>();
  for (const { lines, places } of view.standings()) {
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

/** The standings of each group as a row of headings, and then a row for each player. */
export function standingsGrids(view: TournamentView): { heading: string; grid: string[][] }[] {
  const columns = standingsColumns(view);
  return view.standings().map(({ name, lines }) => {
    const grid = [
      ['#', 'Name', ...columns.map(({ heading }) => heading), 'Tie-break'],
      ...lines.map((line) => [
        String(line.place),
        view.names[line.entrant]!,
        ...columns.map(({ figureOf }) => figureOf(line)),
        tieBreakNote(line),
      ]),
    ];
    const shown = lines.some(tieBreakNote) ? grid : grid.map((row) => row.slice(0, -1));
    return { heading: name || 'Standings', grid: shown };
  });
}
