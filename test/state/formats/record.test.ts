import { times } from 'es-toolkit/compat';
import { expect, test } from 'vitest';
import { FORMAT_NAMES, rulingAsMove } from '../../../source/engine/formats/moves';
import { Random } from '../../../source/engine/random';
import type { AppState } from '../../../source/state/core/app-state';
import { withMove } from '../../../source/state/core/history';
import type { Action } from '../../../source/state/core/screens';
import { gameScreen } from '../../../source/state/core/session';
import { idOf } from '../../../source/state/formats/game-view';
import { viewOf } from '../../../source/state/formats/panels';
import { withTournament } from '../../../source/state/formats/record';
import { tournamentView, type TournamentView } from '../../../source/state/formats/view';
import { reducer } from '../../../source/state/reducer';
import { stateWith } from '../../support/app';
import { aTournament, numberedNames } from '../../support/games';

/** Reads all of a view, its lazy parts too. */
const contentsOf = (view: TournamentView) =>
  JSON.stringify({
    ...view,
    withdrawn: [...view.withdrawn],
    placings: view.placings(),
    tables: view.standings(),
    latestGames: view.latestGames(5),
  });

/** A result, an undo, a redo or an amendment, as the actions that the keys would send. */
function anyStep(state: AppState, random: Random): Action[] {
  const { choices, names, isRefereed } = viewOf(state);
  const [screen, roll, text] = [gameScreen(state).name, random.below(14), `N${random.below(999)}`];
  if (roll < 2) return [{ screen, type: 'travel', direction: roll === 0 ? 'redo' : 'undo' }];
  if (roll === 2 && isRefereed)
    return [{ screen, type: 'rename', entrant: random.below(names.length), text }];
  if (roll === 3 && isRefereed) return [{ screen, type: 'admit', text }];
  if (roll < 7 && isRefereed) {
    return [{ screen, type: 'start-amendment', amendment: roll === 4 ? 'withdrawal' : 'result' }];
  }
  if (choices.length === 0) return [];
  return [
    {
      screen,
      type: isRefereed ? 'choose-game' : 'choose-seed',
      index: random.below(choices.length),
    },
    { screen, type: isRefereed ? 'open-game' : 'play-game' },
  ];
}

/** Answers whatever has opened. Some confirmations get a no, and some rulings are refused. */
function anyAnswer({ screens }: AppState, random: Random): Action {
  const screen = screens.at(-1).name;
  if (random.below(8) === 0) return { type: 'go-back' };
  if (screen === 'picker') return { screen, type: 'pick-candidate' };
  if (screen === 'prompt') return { screen, type: 'answer', pasted: '5-3' };
  if (screen === 'confirm') return { screen, type: 'agree' };
  const ruling =
    random.below(3) === 0
      ? { type: 'score', sets: [times(2, () => random.below(3))] }
      : { type: 'point', winner: random.below(2) };
  return { screen, type: 'rule', ruling };
}

test.each(FORMAT_NAMES)("in a %s, an old state's view never changes", (format) => {
  const kindsOfMove = new Set<string>();
  for (let run = 0; run < 5; run++) {
    const random = new Random(format, run);
    const options =
      run === 0 ? {} : { referee: true, venueTables: 2, bestOf: run % 2 === 0 ? 3 : 1 };
    let state = stateWith(aTournament({ format, names: numberedNames(8), ...options }));
    const seen = times(60, () => {
      const actions =
        state.screens.length > 2 ? [anyAnswer(state, random)] : anyStep(state, random);
      state = actions.reduce(reducer, state);
      const view = viewOf(state);
      // Some views are read at once, to check that what they gave is not changed afterwards.
      if (random.below(4) === 0) contentsOf(view);
      return { view, record: state.session.record };
    });
    for (const { view, record } of random.shuffled(seen)) {
      // A copy shares nothing with any engine, and so is replayed from the start.
      expect(contentsOf(view)).toBe(contentsOf(tournamentView(structuredClone(record))));
      for (const { type } of record.moves) kindsOfMove.add(type);
    }
  }
  expect([...kindsOfMove]).toEqual(
    expect.arrayContaining(['throws', 'point', 'score', 'correction', 'rename', 'withdrawal']),
  );
});

test('the next move is made without a replay, and one that is refused half way leaves no trace', () => {
  const start = aTournament({ referee: true });
  const move = rulingAsMove(idOf(tournamentView(start).choices[0].game), {
    type: 'point',
    winner: 0,
  });
  const engineOf = (record: typeof start) => withTournament(record, (engine) => engine);
  expect(engineOf(start)).toBe(engineOf(withMove(start, move)));

  // The result is recorded before its pairings are refused.
  expect(() => withTournament(start, (engine) => engine.make({ ...move, paired: [] }))).toThrow();
  expect(withTournament(start, ({ facts }) => facts.length)).toBe(0);
});
