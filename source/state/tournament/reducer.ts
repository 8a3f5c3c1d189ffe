import { minBy } from 'es-toolkit';
import { withinList } from '../../text/numbers';
import { type AppState, patchScreen, run } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { recordOf, travel } from '../session';
import { correction } from './amendments';
import { packedLayout } from './bracket-layout';
import { openCareers } from './careers-screen';
import { AFTER_A_MOVE, begin, makeThrow, playAgain } from './match';
import { amend, openPicker, propose } from './picker';
import { tournamentFor, type TournamentRecord } from './record';
import {
  gamesOf,
  type GameView,
  humansIn,
  isReseeded,
  loserOf,
  tournamentView,
  type TournamentView,
} from './view';

type TournamentScreen = ScreenOf<'tournament'>;

const SEED_DIGITS = 4;

/** The game that the bracket marks and follows. */
export function gameInFocus(view: TournamentView, { look, index }: TournamentScreen): GameView {
  const lookedAt = look && gamesOf(view, look.round)[look.seed];
  return lookedAt ?? view.choices[index]?.game ?? view.rounds.at(-1)!.games[0]!;
}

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
    case 'highlight':
      return patchScreen(state, screen, { index: action.index, typed: '' });
    case 'scroll-to':
      return patchScreen(state, screen, { scroll: action.row });
    case 'look-around':
      return patchScreen(state, screen, {
        look: lookAround(view, gameInFocus(view, screen), action),
      });
    case 'type-digits':
      return withTyped(
        state,
        screen,
        (screen.typed + action.text.replace(/\D/g, '')).slice(0, SEED_DIGITS),
      );
    case 'erase-digit':
      return withTyped(state, screen, screen.typed.slice(0, -1));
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
      return patchScreen(state, screen, { isWide: !screen.isWide, look: undefined, typed: '' });
    case 'print-bracket':
      return run(state, { type: 'print-bracket', record });
    case 'put-right': {
      const game = gameInFocus(view, screen);
      const isPointedAt = action.subject === 'result' && screen.look && loserOf(game) !== undefined;
      return isPointedAt
        ? propose(state, correction(record, game))
        : openPicker(state, action.subject);
    }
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
  return gamesOf(tournamentView(record), round)[seeds[0]]!;
}

function withTyped(state: AppState, screen: TournamentScreen, typed: string): AppState {
  const { choices, currentRound } = tournamentView(recordOf(state, 'tournament'));
  const match = choices.findIndex(
    ({ seed, game }) => typed !== '' && seed === Number(typed) && game.round === currentRound?.id,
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
  const { columns } = packedLayout(view.trees[0]!);
  const column = typeof from.round === 'number' ? from.round - 1 : columns.length - 1;
  const row = columns[column]!.find(({ game }) => game === from)?.winnerRow ?? 0;
  const games = columns[withinList(column + by.across, columns.length)]!;
  const nearest = games.indexOf(minBy(games, ({ winnerRow }) => Math.abs(winnerRow - row))!);
  const { game } = games[withinList(nearest + by.down, games.length)]!;
  return { round: game.round, seed: game.seeds[0] };
}
