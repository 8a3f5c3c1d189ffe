import { times } from 'es-toolkit/compat';
import { placeInGroup } from '../../engine/formats/groups';
import { bySlot, type Slot, slotIn } from '../../engine/referee/timetable';
import { type Side, SIDES } from '../../engine/tournament/moves';
import type { GameView, SeatView } from './game-view';
import { originOf } from './seat-labels';
import { gameAt, type RoundView, type TournamentView } from './view';

export type FixtureView = Slot & { game: GameView; round: RoundView };

/** Every game that has a place in the timetable, played or not, by time and then by table. */
export function fixturesOf({ rounds, timetable }: TournamentView): FixtureView[] {
  return rounds
    .flatMap((round) =>
      round.games.flatMap((game) => {
        const slot = slotIn(timetable, game);
        return slot ? [{ ...slot, game, round }] : [];
      }),
    )
    .sort(bySlot);
}

/** A line of a player's own list. With a `condition`, such as `If you win`, the game may not be theirs. */
export type Appointment = FixtureView & { side: Side; condition?: string };

/** The games of each player, by entry index, with those that their group or their next game leads to. */
export function appointmentsOf(view: TournamentView): Appointment[][] {
  const lists = view.names.map((): Appointment[] => []);
  const groups = new Map(
    view
      .standings()
      .flatMap(({ letter, places, lines }) =>
        times(places, (rank) => [placeInGroup(letter, rank), lines] as const),
      ),
  );
  for (const fixture of fixturesOf(view)) {
    for (const side of SIDES) {
      const seat = fixture.game.seats[side];
      const origin = seat === undefined ? originOf(view, fixture.game, side) : undefined;
      const addFor = (seats: readonly SeatView[], condition?: string): void => {
        for (const each of seats) {
          if (typeof each === 'number') lists[each]!.push({ ...fixture, side, condition });
        }
      };
      if (typeof origin === 'string') {
        const lines = groups.get(origin) ?? [];
        addFor(
          lines.map(({ entrant }) => entrant),
          `If you are ${origin}`,
        );
      } else if (origin) {
        addFor(gameAt(view, origin).seats, origin.who === 'winner' ? 'If you win' : 'If you lose');
      } else addFor([seat]);
    }
  }
  return lists;
}

/** The name of each player's group. Outside the groups format, it is empty or missing. */
export function groupNames(view: TournamentView): Map<SeatView, string> {
  return new Map(
    view.standings().flatMap(({ name, lines }) => lines.map(({ entrant }) => [entrant, name])),
  );
}
