import { ballName, columnOf, LETTERS, readBall } from '../../engine/bingo/balls';
import { type CardRanges, cardsIn, readRanges } from '../../engine/bingo/card-ranges';
import { readName } from '../../text/names';
import { clamp, counted } from '../../text/numbers';
import type { Action } from '../actions';
import {
  type AppState,
  ask,
  celebrate,
  confirm,
  notify,
  openScreen,
  patchScreen,
  warn,
} from '../app-state';
import { lastMove } from '../history';
import type { ScreenOf } from '../screens';
import { recordOf, travel } from '../session';
import { makeMove } from './make-move';
import { nightFor } from './record';
import { describeSurvey, nightView, playedGames, playedStages, writeRanges } from './view';

type NightScreen = ScreenOf<'night'>;

/** A held or bouncing key repeats faster than this. */
const CALL_KEY_GAP_MS = 500;

export function spokenCall(ball: number): string {
  return `${LETTERS[columnOf(ball)]}, ${ball}`;
}

export function reduceNight(state: AppState, screen: NightScreen, action: Action): AppState {
  const record = recordOf(state, 'night');
  const view = nightView(record);
  switch (action.type) {
    case 'call': {
      const pressed = patchScreen(state, screen, { lastCallKeyAt: action.at });
      const isRepeat = action.at - (screen.lastCallKeyAt ?? -Infinity) < CALL_KEY_GAP_MS;
      return isRepeat
        ? pressed
        : view.stage
          ? callNext(pressed)
          : makeMove(pressed, { type: 'next-game' });
    }
    case 'tick':
      return state.secondsToCall > 1
        ? { ...state, secondsToCall: state.secondsToCall - 1 }
        : callNext(state);
    case 'type':
      return patchScreen(state, screen, {
        typed: (screen.typed + action.text.replace(/[^\da-z]/gi, '')).toUpperCase().slice(0, 4),
      });
    case 'erase':
      return patchScreen(state, screen, { typed: screen.typed.slice(0, -1) });
    case 'choose':
      return announce(
        makeMove(patchScreen(state, screen, { typed: '' }), {
          type: 'call',
          ball: readBall(screen.typed),
        }),
      );
    case 'open-claim': {
      const paused = { ...state, isAutoplaying: false };
      if (record.setup.pack === undefined) {
        return ask(paused, 'name', 'Check the card against the board. Who won?');
      }
      return openScreen(paused, { name: 'claim', typed: '', card: undefined });
    }
    case 'answer':
      return action.purpose === 'name'
        ? celebrate(makeMove(state, { type: 'award-name', name: readName(action.text) }))
        : setInPlay(state, readRanges(action.text));
    case 'close-stage': {
      const paused = { ...state, isAutoplaying: false };
      const close = { type: 'host', move: { type: 'close-stage' } } as const;
      if (view.stage!.winners.length > 0) return makeMove(paused, close.move);
      const isLast = view.game.stages.filter(({ isClosed }) => !isClosed).length === 1;
      return confirm(
        paused,
        [
          `Nobody has won ${view.stage!.pattern.title}. ${isLast ? 'End the game' : 'Close the stage'} with no winner?`,
        ],
        close,
      );
    }
    case 'end-night': {
      const unwon =
        view.game.balls.length > 0 && view.stage?.winners.length === 0
          ? [`Game ${view.game.number} has no winner yet.`]
          : [];
      return confirm(
        { ...state, isAutoplaying: false },
        ['Finish the night and show the summary?', ...unwon],
        { type: 'host', move: { type: 'end-night' } },
      );
    }
    case 'reopen':
      return notify(
        { ...state, isAutoplaying: false, session: { ...state.session!, isReplay: false } },
        'The night is open again from here. Until you make a move, U redoes the rest.',
      );
    case 'host':
      return makeMove(state, action.move);
    case 'undo':
    case 'redo':
    case 'skip-to-end': {
      const undone = action.type === 'undo' ? lastMove(record) : undefined;
      const next = patchScreen(travel(state, action.type), screen, { typed: '', scroll: 0 });
      return undone?.type === 'call' && !state.session?.isReplay
        ? notify(next, `${ballName(undone.ball)} is taken back.`)
        : next;
    }
    case 'show-history':
      return openScreen(state, { name: 'history', index: Math.max(0, view.game.balls.length - 1) });
    case 'toggle-tally':
      // Asking now turns "no cards in play" into a message, rather than an empty pane.
      describeSurvey(record);
      return patchScreen(state, screen, { showsTally: !screen.showsTally });
    case 'latecomers':
      return ask(
        state,
        'cards-in-play',
        'Cards in play, such as 1-16,18-60',
        view.inPlay && writeRanges(view.inPlay),
      );
    case 'edit':
      return openScreen(state, { name: 'programme', index: 0, isLive: true });
    case 'move':
      return patchScreen(state, screen, {
        scroll: clamp(
          screen.scroll + action.by,
          0,
          playedGames(view).flatMap(playedStages).length - 1,
        ),
      });
    default:
      return state;
  }
}

function setInPlay(state: AppState, inPlay: CardRanges): AppState {
  const kept = new Set(cardsIn(inPlay));
  const dropped = cardsIn(nightView(recordOf(state, 'night')).inPlay ?? []).filter(
    (card) => !kept.has(card),
  );
  const changed = makeMove(state, { type: 'set-in-play', inPlay });
  const now = `The cards in play are ${writeRanges(inPlay)}.`;
  if (dropped.length === 0) return notify(changed, now);
  return warn(
    changed,
    `${now} That takes ${counted(dropped.length, 'card')} out of play, unless you press u.`,
  );
}

function callNext(state: AppState): AppState {
  const move = nightFor(recordOf(state, 'night')).nextCall();
  return announce({ ...makeMove(state, move), secondsToCall: state.secondsPerCall });
}

function announce(state: AppState): AppState {
  const record = recordOf(state, 'night');
  return record.setup.voice
    ? { ...state, speech: { words: spokenCall(nightView(record).game.balls.at(-1)!) } }
    : state;
}
