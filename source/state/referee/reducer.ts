import { sportOf } from '../../engine/referee/sports';
import { refuse } from '../../text/input-error';
import {
  notify,
  patchScreen,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { ScreenOf } from '../core/screens';
import { recordOf, travel } from '../core/session';
import { placeOf, type GamePlace, type GameView } from '../formats/game-view';
import { nextGame, nextPanel, openOverview, viewOf } from '../formats/panels';
import { gamesToPlay } from '../formats/queue';
import { withTournament, type PublicTournament } from '../formats/record';
import { gameAt, tournamentView } from '../formats/view';
import { boardNumber, describeChoice } from '../formats/words';
import {
  admit,
  amend,
  askForDelay,
  askForResult,
  askToFinish,
  changeResult,
  correct,
  delay,
  isCorrectable,
  rename,
} from './amendments';
import { startAmendment } from './picker';
import { askForTable, putOnTable } from './placing-games';
import { openResult, pointAtOldestGame, scoreBegun } from './result';
import { askToPairAgain } from './round-changes';
import { AFTER_A_MOVE } from './screens';
import { findGame } from './typed-answers';

type RefereeScreen = ScreenOf<'referee'>;

export const reduceReferee: ScreenReducer<'referee'> = (state, screen, action) => {
  const record = recordOf(state, 'tournament');
  const view = viewOf(state);
  const patch = (changes: Partial<RefereeScreen>): AppState => patchScreen(state, screen, changes);

  switch (action.type) {
    case 'choose-game':
      return patch({ ...AFTER_A_MOVE, index: action.index });
    case 'type-number': {
      // The highlight follows a number as it is typed.
      const row = rowOfNumber(record, action.typed);
      const indexBeforeTyping = screen.typed === '' ? screen.index : screen.indexBeforeTyping;
      return patch({
        typed: action.typed,
        indexBeforeTyping,
        index: row === -1 ? screen.index : row,
      });
    }
    case 'find': {
      const choice = findGame(view, action.text);
      const index = view.choices.indexOf(choice);
      return notify(patch({ ...AFTER_A_MOVE, index }), describeChoice(choice, view));
    }
    case 'next-panel':
      return patch({ panel: nextPanel(view, screen) });
    case 'show-overview':
      return openOverview(state, screen.index, screen.panel);
    case 'open-game':
      if (action.game) return openResult(state, gameAt(view, action.game));
      return openResult(
        state,
        screen.typed === '' ? nextGame(view, screen.index) : gameOfNumber(record, screen.typed),
      );
    case 'switch-to-score': {
      const typed = scoreBegun(state, screen.typed + action.text);
      const cleared = patch({ typed: '', winKeys: undefined });
      const { winKeys, indexBeforeTyping } = screen;
      const game = winKeys ? gameAt(view, winKeys.game) : nextGame(view, indexBeforeTyping);
      // A win that was keyed stands until the score has been typed and confirmed.
      if (game.isDecided) return askForResult(cleared, game, typed);
      const opened = openResult(cleared, game);
      const result = screenNamed(opened, 'result');
      return patchScreen(opened, result, {
        asksFor: result.asksFor === 'winner' ? 'score' : result.asksFor,
        typed,
      });
    }

    case 'travel':
      return pointAtOldestGame(patchScreen(travel(state, action.direction), screen, AFTER_A_MOVE));

    case 'start-amendment': {
      const game = action.game ? gameAt(view, action.game) : nextGame(view, screen.index);
      const isWaiting = gamesToPlay(view).waiting.some((choice) => choice.game === game);
      if (action.amendment === 'table' && isWaiting && screen.index > 0) {
        return askForTable(state, game);
      }
      const isPointedAt = action.amendment === 'result' && action.game && isCorrectable(game);
      return isPointedAt ? correct(state, game) : startAmendment(state, action.amendment);
    }
    case 'change-result':
      return changeResult(state, gameAt(view, action.game), action.text);
    case 'ask-to-finish':
      return askToFinish(state);
    case 'rename':
      return rename(state, action.entrant, action.text);
    case 'put-on-table':
      return putOnTable(state, gameAt(view, action.game), action.text);
    case 'admit':
      return admit(state, action.text);
    case 'ask-for-delay':
      return askForDelay(state);
    case 'delay':
      return delay(state, action.texts);
    case 'ask-to-pair-again':
      return askToPairAgain(state);
    case 'amend':
      return amend(state, action.move);
  }
};

/** The game of a typed seed. It refuses a seed that cannot play. */
export function placeOfSeed(record: PublicTournament, seed: number): GamePlace {
  return withTournament(record, ({ schedule }) => placeOf(schedule.currentRound!.pick(seed)));
}

/** Whether the list numbers its games by table or board. A typed number is then that, and not a seed. */
export const numbersTables = ({ setup }: PublicTournament): boolean =>
  Boolean(setup.venueTables ?? sportOf(setup)?.numbersBoards);

/** The row of the game that a typed number means, or -1. */
function rowOfNumber(record: PublicTournament, typed: string): number {
  const { choices, currentRound } = tournamentView(record);
  const number = typed === '' ? NaN : Number(typed);
  return choices.findIndex(({ game }) =>
    numbersTables(record)
      ? boardNumber(record, game) === number
      : game.round === currentRound?.id && game.seeds.includes(number),
  );
}

function gameOfNumber(record: PublicTournament, typed: string): GameView {
  const view = tournamentView(record);
  if (!numbersTables(record)) return gameAt(view, placeOfSeed(record, Number(typed)));
  const choice = view.choices[rowOfNumber(record, typed)];
  return choice?.game ?? refuse(`${view.tableWord} ${typed} has no game to record.`);
}
