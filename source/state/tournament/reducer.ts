import { type Decision, THIRD_PLACE } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { clamp } from '../../text/numbers';
import type { Action } from '../actions';
import {
  type AppState,
  celebrate,
  closeScreen,
  moved,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import type { ScreenOf } from '../screens';
import { commit, recordOf, travel } from '../session';
import { correction } from './amendments';
import { packedLayout } from './bracket-layout';
import { openPicker, propose } from './picker';
import { tournamentFor, type TournamentRecord } from './record';
import { gamesOf, type GameView, loserOf, tournamentView, type TournamentView } from './view';

type TournamentScreen = ScreenOf<'tournament'>;

const AFTER_A_MOVE = { index: 0, typed: '', look: undefined, winnersOf: undefined };
const SEED_DIGITS = 4;

/** The game that the bracket marks and follows. */
export function gameInFocus(view: TournamentView, { look, index }: TournamentScreen): GameView {
  const lookedAt = look && gamesOf(view, look.round)[look.seed];
  return lookedAt ?? view.choices[index]?.game ?? view.rounds.at(-1)![0]!;
}

export function humansGame(record: TournamentRecord): GameView | undefined {
  if (record.setup.human === undefined) return undefined;
  return tournamentView(record).choices.find(({ game }) => game.needsPerson)?.game;
}

export function reduceTournament(
  state: AppState,
  screen: TournamentScreen,
  action: Action,
): AppState {
  const record = recordOf(state, 'tournament');
  const view = tournamentView(record);
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, {
        index: moved(screen.index, action.by, view.choices.length),
        typed: '',
      });
    case 'look':
      return patchScreen(state, screen, {
        look: lookAround(view, gameInFocus(view, screen), action),
      });
    case 'scroll':
      return patchScreen(state, screen, {
        index: clamp(
          screen.index + action.by,
          0,
          gamesOf(view, screen.winnersOf!).length - action.visible,
        ),
      });
    case 'type':
      return withTyped(
        state,
        screen,
        (screen.typed + action.text.replace(/\D/g, '')).slice(0, SEED_DIGITS),
      );
    case 'erase':
      return withTyped(state, screen, screen.typed.slice(0, -1));
    case 'choose':
      return choose(state, screen);
    case 'tick': {
      if (screen.winnersOf !== undefined) return patchScreen(state, screen, AFTER_A_MOVE);
      const next = view.choices.find(({ game }) => !game.needsPerson) ?? view.choices[0]!;
      return begin(state, next.game);
    }
    case 'throw': {
      const game = humansGame(record)!;
      return playStep(begin(state, game), game, action);
    }
    case 'undo':
    case 'redo':
    case 'skip-to-end':
      return patchScreen(travel(state, action.type), screen, AFTER_A_MOVE);
    case 'toggle-board':
      return patchScreen(state, screen, { isWide: !screen.isWide, look: undefined, typed: '' });
    case 'write-file':
      return run(state, { type: 'print-bracket', record });
    case 'edit': {
      const game = gameInFocus(view, screen);
      return screen.look && loserOf(game) !== undefined
        ? propose(state, correction(record, game))
        : openPicker(state, 'result');
    }
    case 'rename':
      return openPicker(state, 'name');
    case 'latecomers':
      return openPicker(state, 'bye');
    default:
      return state;
  }
}

export function reduceMatch(state: AppState, screen: ScreenOf<'match'>, action: Action): AppState {
  const game = gamesOf(tournamentView(recordOf(state, 'tournament')), screen.round)[screen.seed]!;
  switch (action.type) {
    case 'shift':
      return patchScreen(state, screen, { side: action.by < 0 ? 0 : 1 });
    case 'throw':
      return playStep(state, game, action);
    case 'pick':
      return playStep(state, game, { type: 'point', winner: action.index === 0 ? 0 : 1 });
    case 'choose':
      return playStep(state, game, { type: 'point', winner: screen.side! });
    case 'remove':
      return playStep(state, game, { type: 'forfeit', winner: screen.side === 0 ? 1 : 0 });
    case 'undo':
      return travel(state, 'undo');
    case 'leave-match':
      // Autoplay would only bring an undecided game straight back.
      return game.canPlay
        ? closeScreen({ ...state, isAutoplaying: false })
        : celebrateChampion(closeScreen(state));
    default:
      return state;
  }
}

function choose(state: AppState, screen: TournamentScreen): AppState {
  const record = recordOf(state, 'tournament');
  const view = tournamentView(record);
  if (screen.winnersOf !== undefined) return patchScreen(state, screen, AFTER_A_MOVE);
  if (screen.typed === '') {
    const game = gameInFocus(view, screen);
    return game.canPlay ? begin(state, game) : refuse('That game cannot be played now.');
  }
  const { round, seeds } = tournamentFor(record).currentRound!.pick(Number(screen.typed));
  return begin(state, gamesOf(view, round)[seeds[0]]!);
}

function begin(state: AppState, game: GameView): AppState {
  if (!game.needsPerson) return playStep(state, game, undefined);
  const cleared = patchScreen(state, screenNamed(state, 'tournament'), { typed: '' });
  return openScreen(cleared, {
    name: 'match',
    round: game.round,
    seed: game.seeds[0],
    side: undefined,
  });
}

function playStep(
  state: AppState,
  { round, seeds }: GameView,
  decision: Decision | undefined,
): AppState {
  const record = recordOf(state, 'tournament');
  const tournament = tournamentFor(record);
  const played = tournament.bracket.round(round)!;
  const move = played.playGame(seeds[0], decision);
  const endsOnWinners =
    played.isFinished && round !== THIRD_PLACE && tournament.currentRound !== undefined;
  const next = patchScreen(commit(state, record, move), screenNamed(state, 'tournament'), {
    ...AFTER_A_MOVE,
    winnersOf: endsOnWinners ? round : undefined,
  });
  if (decision?.type === 'throw') return { ...next, animation: { name: 'countdown', frame: 0 } };
  if (played.pairings[seeds[0]]!.isOpen) return next;
  return celebrateChampion(decision ? closeScreen(next) : next);
}

function celebrateChampion(state: AppState): AppState {
  const hasChampion = tournamentView(recordOf(state, 'tournament')).champion !== undefined;
  return hasChampion ? celebrate({ ...state, isAutoplaying: false }) : state;
}

function withTyped(state: AppState, screen: TournamentScreen, typed: string): AppState {
  const { choices, currentRound } = tournamentView(recordOf(state, 'tournament'));
  const match = choices.findIndex(
    ({ seed, game }) => typed !== '' && seed === Number(typed) && game.round === currentRound,
  );
  return patchScreen(state, screen, {
    typed,
    look: undefined,
    index: match === -1 ? screen.index : match,
  });
}

function lookAround(
  view: TournamentView,
  from: GameView,
  by: { across: number; down: number },
): TournamentScreen['look'] {
  const { columns } = packedLayout(view);
  const column = typeof from.round === 'number' ? from.round - 1 : columns.length - 1;
  const row = columns[column]!.find(({ game }) => game === from)?.winnerRow ?? 0;
  const games = columns[clamp(column + by.across, 0, columns.length - 1)]!;
  const distances = games.map(({ winnerRow }) => Math.abs(winnerRow - row));
  const nearest = distances.indexOf(Math.min(...distances));
  const { game } = games[clamp(nearest + by.down, 0, games.length - 1)]!;
  return { round: game.round, seed: game.seeds[0] };
}
