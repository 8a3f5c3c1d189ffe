import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { habitOf } from '../../../source/engine/tournament/opponents/habits';
import { roomViewOf } from '../../../source/state/app/room';
import { loserOf } from '../../../source/state/formats/game-view';
import { tournamentView } from '../../../source/state/formats/view';
import { aTournament } from '../../support/games';
import { playing, pressed } from '../../support/random-play';

test('the room is told the same habit as the host, whatever the game code', () => {
  for (const code of range(20).map(String)) {
    const { state } = pressed(playing(aTournament({ opponents: 'habits' }, code)), 'enter');
    const { record } = state.session;
    const loser = loserOf(tournamentView(record).lastGame);
    expect(roomViewOf({ record }).record.setup).not.toHaveProperty('randomSeed');
    expect(roomViewOf({ record }).afterword).toEqual([
      `${record.setup.entrants[loser]} ${habitOf(code, loser).description}.`,
    ]);
  }
});
