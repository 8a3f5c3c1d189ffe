import { otherSide, type Side, SIDES } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import type { GameView, SeatView } from './game-view';
import { attendanceIn, type StandingsView, type TournamentView } from './view';

/** A player's part in a game. */
export type Encounter = { game: GameView; side: Side; opponent: SeatView };

/** A column of a crosstable: a round in Swiss, and otherwise an opponent. */
export type CrossColumn = {
  /** The round's number, or the opponent's row, from 1. */
  number: number;
  opponent?: number;
  /** A player's game in this column. There is none in a round that they miss, or against themselves. */
  encounterOf: (entrant: number) => Encounter | undefined;
  /** The mark for an absence: `½` for a half-point bye, and `abs` for any other. */
  absenceOf?: (entrant: number) => string | undefined;
};

const ABSENCE_MARKS = { 'half-point-bye': '½', absent: 'abs', present: undefined };

const encountersOf = memoizeLatest((view: TournamentView): Encounter[][] => {
  const encounters = view.names.map((): Encounter[] => []);
  for (const game of view.rounds.flatMap((round) => (round.earnsPoints ? round.games : []))) {
    for (const side of SIDES) {
      const [seat, opponent] = [game.seats[side], game.seats[otherSide(side)]];
      if (typeof seat === 'number') encounters[seat]!.push({ game, side, opponent });
    }
  }
  return encounters;
});

/** Every game of a table, as columns to stand beside its lines. */
export function crossColumns(view: TournamentView, { lines }: StandingsView): CrossColumn[] {
  const finding = (isWanted: (each: Encounter) => boolean) => (entrant: number) =>
    encountersOf(view)[entrant]!.find(isWanted);
  const swiss = view.rounds.filter(({ stage }) => stage === 'swiss');
  return swiss.length > 0
    ? swiss.map((round) => ({
        number: round.number,
        encounterOf: finding(({ game }) => game.round === round.id),
        absenceOf: (entrant) => ABSENCE_MARKS[attendanceIn(round, entrant)],
      }))
    : lines.map(({ entrant }, row) => ({
        number: row + 1,
        opponent: entrant,
        encounterOf: finding(({ opponent }) => opponent === entrant),
      }));
}
