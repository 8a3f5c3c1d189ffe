import { type AppState, ask } from '../app-state';
import { variantFor } from '../bingo/kind-settings';
import { isUnwonJackpot, readPrize, writePrize } from '../night/jackpots';
import type { NightRecord } from '../night/record';
import { nightView, playedGames } from '../night/view';
import { choose, settingsIn } from './drafts';
import type { StagePlaces } from './screens';

export function unwonJackpotsIn(record: NightRecord): StagePlaces {
  const view = nightView(record);
  return playedGames(view)
    .slice(0, view.programme.length)
    .flatMap(({ number, stages }) =>
      stages.flatMap((stage, index) =>
        isUnwonJackpot(stage) ? [[number - 1, index] as const] : [],
      ),
    );
}

/** Asks what the first of these jackpots has grown to. Its answer asks about the next. */
export function askForJackpots(state: AppState, places: StagePlaces): AppState {
  if (!places[0]) return state;
  const [game, index] = places[0];
  const stage = settingsIn(state, 'night').programme[game]?.[index];
  if (!stage?.within) return state;
  return ask(state, {
    question: `The jackpot in game ${game + 1} was not won. What is it now, and within how many calls? An amount alone keeps the rest.`,
    value: writePrize(stage),
    answer: { screen: 'form', type: 'set-jackpot', places },
  });
}

/** Whatever the answer leaves out, such as the other prize, stays as it was. */
export function setJackpot(state: AppState, places: StagePlaces, text: string): AppState {
  const [game, index] = places[0]!;
  const settings = settingsIn(state, 'night');
  const stages = settings.programme[game]!;
  const prize = text.trim() === '' ? {} : readPrize(text, variantFor(settings));
  const programme = settings.programme.with(
    game,
    stages.with(index, { ...stages[index]!, ...prize }),
  );
  return askForJackpots(choose({ ...state, programme }, 'night', { programme }), places.slice(1));
}
