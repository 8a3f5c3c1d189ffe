import { moved } from '../../text/numbers';
import { type AppState, notify, patchScreen } from '../app-state';
import { recordOf, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { isCorrectable, naming, newResult } from './amendments';
import { boardInView, boardsOf, gameInFocus, lookAround } from './boards';
import { openCareers } from './careers-screen';
import { findGame } from './find';
import { AFTER_A_MOVE, begin, catchScore, makeThrow, playAgain } from './match';
import { amend, correct, openPicker, propose } from './picker';
import { tournamentFor, type TournamentRecord } from './record';
import {
  gameAt,
  type GameView,
  humansIn,
  isReseeded,
  placeOf,
  tournamentView,
  type TournamentView,
} from './view';
import { describeChoice } from './words';

type TournamentScreen = ScreenOf<'tournament'>;

/** The game that r, p and s throw in: the highlighted one if it is a person's, or else the first that is. */
export function humansGame(view: TournamentView, screen: TournamentScreen): GameView | undefined {
  if (view.humans.length === 0) return undefined;
  return [gameInFocus(view, screen), ...view.choices.map(({ game }) => game)].find(
    (game) => game.needsPerson,
  );
}

export function reduceTournament(
  state: AppState,
  screen: TournamentScreen,
  action: ActionOf<'tournament'>,
): AppState {
  const record = recordOf(state, 'tournament');
  const view = tournamentView(record);

  switch (action.type) {
    case 'choose-game':
      return patchScreen(state, screen, { ...AFTER_A_MOVE, index: action.index });
    case 'look-around': {
      const board = boardInView(view, screen);
      return board === 'tables'
        ? state
        : patchScreen(state, screen, {
            look: lookAround(board, gameInFocus(view, screen), action),
          });
    }
    case 'next-board': {
      const boards = boardsOf(view);
      return patchScreen(state, screen, {
        board: moved(boards.indexOf(boardInView(view, screen)), 1, boards.length),
        look: undefined,
      });
    }
    case 'type-seed':
      return withTyped(state, screen, action.typed);
    case 'catch-score': {
      const game = screen.keyed?.game ?? placeOf(view.choices[screen.indexBeforeTyping!]!.game);
      return catchScore(state, game, screen.typed + action.text);
    }
    case 'find': {
      const index = findGame(view, action.text);
      return notify(
        patchScreen(state, screen, { ...AFTER_A_MOVE, index }),
        describeChoice(view.choices[index]!, view.names),
      );
    }
    case 'play-game':
      return begin(
        state,
        screen.typed === '' ? gameInFocus(view, screen) : typedGame(record, Number(screen.typed)),
      );
    case 'next-round':
      return nextRound(state, screen, view);
    case 'play-again':
      return playAgain(state);
    case 'open-careers':
      return openCareers(state);
    case 'autoplay':
      if (screen.winnersOf !== undefined) return nextRound(state, screen, view);
      return begin(
        state,
        (view.choices.find(({ game }) => !game.needsPerson) ?? view.choices[0]!).game,
      );
    case 'throw': {
      const game = humansGame(view, screen)!;
      // Between two people it is not yet clear whose throw this is, so the key only opens their game.
      return humansIn(view, game).length === 2
        ? begin(state, game)
        : makeThrow(begin(state, game), action.throw);
    }
    case 'travel':
      return patchScreen(travel(state, action.direction), screen, AFTER_A_MOVE);
    case 'toggle-wide':
      return patchScreen(state, screen, {
        isWide: !screen.isWide,
        look: undefined,
        typed: '',
        scroll: 0,
      });

    case 'put-right': {
      const game = gameInFocus(view, screen);
      const isPointedAt = action.subject === 'result' && screen.look && isCorrectable(game);
      return isPointedAt ? correct(state, game) : openPicker(state, action.subject);
    }
    case 'give-result':
      return propose(state, newResult(record, gameAt(view, action.game), action.text));
    case 'admit':
      return propose(state, naming(record, 'latecomer', undefined, action.text));
    case 'amend':
      return amend(state, action.move);
  }
}

function nextRound(state: AppState, screen: TournamentScreen, view: TournamentView): AppState {
  const animation = isReseeded(view) ? ({ name: 'reseeding', frame: 0 } as const) : undefined;
  return patchScreen({ ...state, animation }, screen, AFTER_A_MOVE);
}

function typedGame(record: TournamentRecord, seed: number): GameView {
  const { round, seeds } = tournamentFor(record).currentRound!.pick(seed);
  return gameAt(tournamentView(record), { round, seed: seeds[0] });
}

function withTyped(state: AppState, screen: TournamentScreen, typed: string): AppState {
  const { choices, currentRound, isRefereed } = tournamentView(recordOf(state, 'tournament'));
  const match = choices.findIndex(
    ({ seed, game }) =>
      typed !== '' &&
      game.round === currentRound?.id &&
      (isRefereed ? game.seeds : [seed]).includes(Number(typed)),
  );
  return patchScreen(state, screen, {
    typed,
    indexBeforeTyping: screen.typed === '' ? screen.index : screen.indexBeforeTyping,
    look: undefined,
    index: match === -1 ? screen.index : match,
  });
}
