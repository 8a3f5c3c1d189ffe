import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { fixturesOf } from '../../../source/state/formats/fixtures';
import { tournamentView } from '../../../source/state/formats/view';
import { aTournament, numberedNames } from '../../support/games';

/** A round robin's day: its length, and each team's turns. */
function dayOf(teams: number, venueTables: number) {
  const record = aTournament({
    names: numberedNames(teams),
    referee: true,
    format: 'round-robin',
    venueTables,
    startTime: '10:00',
  });
  const fixtures = fixturesOf(tournamentView(record));
  const turns = range(teams).map((team) =>
    fixtures.filter(({ game }) => game.seats.includes(team)).map(({ turn }) => turn),
  );
  return { fixtures, turns, length: fixtures.at(-1).turn + 1 };
}

/** The count of rests would allow these, but no such day exists. */
const IMPOSSIBLE = ['5 on 2', '5 on 3', '5 on 4', '8 on 3', '9 on 3', '11 on 4'];

test.each(range(4, 13).flatMap((teams) => range(1, 5).map((pitches) => [teams, pitches])))(
  '%i teams on %i pitches play three running only if the day is too short to avoid it',
  (teams, pitches) => {
    const { fixtures, turns, length } = dayOf(teams, pitches);
    expect(length).toBe(Math.ceil((teams * (teams - 1)) / 2 / Math.min(pitches, teams >> 1)));
    expect(new Set(fixtures.map(({ turn, table }) => `${turn} ${table % pitches}`)).size).toBe(
      fixtures.length,
    );
    expect(turns.map((own) => new Set(own).size)).toEqual(turns.map(() => teams - 1));
    const isAvoidable =
      teams - 1 <= length - Math.floor(length / 3) &&
      !IMPOSSIBLE.includes(`${teams} on ${pitches}`);
    expect(turns.some((own) => own.some((turn, at) => own[at + 2] === turn + 2))).toBe(
      !isAvoidable,
    );
  },
);
