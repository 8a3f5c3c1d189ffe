import { readRanges } from '../../engine/night/card-ranges';
import type { NightMove } from '../../engine/night/moves';
import { readCount, withinList } from '../../text/numbers';
import { type AppState, celebrate, confirm, notify, openScreen, patchScreen } from '../app-state';
import { lastMove } from '../games/history';
import { commit, recordOf, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { correctCall } from './call-history';
import { awardName, openClaim, setInPlay } from './claims';
import { makeMove } from './make-move';
import { nightFor, type NightRecord, programmeChange } from './record';
import { labelOf, nightView, surveyOf } from './view';
import { speaking, speakingSince, spokenCall, wordsFor } from './voice';

/** A held or bouncing key repeats faster than this. */
const CALL_KEY_GAP_MS = 500;
export const USUAL_INTERVAL = '10';
const LONGEST_INTERVAL = 90;

export function reduceNight(
  state: AppState,
  screen: ScreenOf<'night'>,
  action: ActionOf<'night'>,
): AppState {
  const record = recordOf(state, 'night');
  const view = nightView(record);
  const paused = { ...state, isAutoplaying: false };

  switch (action.type) {
    case 'press-call-key': {
      const pressed = patchScreen(state, screen, { lastCallKeyAt: action.at });
      const isRepeat = action.at - (screen.lastCallKeyAt ?? -Infinity) < CALL_KEY_GAP_MS;
      return isRepeat
        ? pressed
        : reduceNight(pressed, screen, { type: view.stage ? 'call-next' : 'next-game' });
    }
    case 'autoplay':
      return state.secondsToCall > 1
        ? { ...state, secondsToCall: state.secondsToCall - 1 }
        : reduceNight(state, screen, { type: 'call-next' });
    case 'call-next':
      return makeMove(
        { ...state, secondsToCall: state.secondsPerCall },
        nightFor(record).nextCall(record.setup.randomSeed),
      );
    case 'call-ball':
      return makeMove(patchScreen(state, screen, { typed: '' }), {
        type: 'call',
        ball: view.variant.readBall(action.text),
      });
    case 'toggle-mute':
      return notify(
        { ...state, isMuted: !state.isMuted, speech: undefined },
        state.isMuted ? 'The voice is on.' : 'The voice is muted.',
      );
    case 'say-again':
      return speaking(state, spokenCall(record) ?? wordsFor(record));
    case 'start-interval':
      return {
        ...state,
        intervalSeconds:
          60 *
            readCount(
              action.text.trim() || USUAL_INTERVAL,
              'The number of minutes',
              LONGEST_INTERVAL,
              0,
            ) || undefined,
      };

    case 'host-automatically': {
      const hosted = commit(state, record, ...automaticMoves(record, action.until));
      // A whole game at once is too fast for a voice.
      return action.until === 'call' ? speakingSince(hosted, record.cursor) : hosted;
    }
    case 'correct-call':
      return correctCall(state, action.call, view.variant.readBall(action.text));
    case 'open-claim':
      return openClaim(state);
    case 'award-name':
      return awardName(state, action.text, action.stage, action.read);
    case 'award-card':
      return celebrate(
        makeMove(state, { type: 'award-card', card: action.card, overruled: action.overruled }),
      );
    case 'ask-to-close-stage': {
      if (view.stage?.winners.length !== 0) return makeMove(paused, { type: 'close-stage' });
      const isLast = view.game.stages.filter(({ isClosed }) => !isClosed).length === 1;
      const question = `Nobody has won ${view.stage.pattern.title}. ${isLast ? 'End the game' : 'Move on'} with no winner?`;
      return confirm(paused, [question], { screen: 'night', type: 'close-stage' });
    }
    case 'reveal':
    case 'close-stage':
    case 'next-game':
      return makeMove(state, { type: action.type });
    case 'ask-to-finish': {
      const isUnwon = view.game.balls.length > 0 && view.stage?.winners.length === 0;
      const hasWinner = view.game.stages.some(({ winners }) => winners.length > 0);
      const warning = isUnwon
        ? [
            `Game ${view.game.number} has no winner${hasWinner ? ` for ${view.stage!.pattern.title}` : ''} yet.`,
          ]
        : [];
      return confirm(paused, ['Finish the night and show the summary?', ...warning], {
        screen: 'night',
        type: 'finish',
      });
    }
    case 'finish':
      return makeMove(state, { type: 'end-night' });
    case 'reopen':
      return notify(
        { ...paused, session: { ...state.session!, isReplay: false } },
        'The night is open again from here. Until you make a move, U redoes the rest.',
      );
    case 'travel': {
      const undone =
        action.direction === 'undo' && !state.session!.isReplay ? lastMove(record) : undefined;
      const next = patchScreen(
        travel({ ...state, intervalSeconds: undefined }, action.direction),
        screen,
        { typed: '', scroll: 0 },
      );
      return undone?.type === 'call'
        ? notify(next, `${labelOf(view, undone.ball)} is taken back.`)
        : next;
    }
    case 'toggle-tally':
      // Asking now turns "no cards in play" into a message, rather than an empty pane.
      surveyOf(record);
      return patchScreen(state, screen, { showsTally: !screen.showsTally });
    case 'set-cards-in-play':
      return setInPlay(state, readRanges(action.text));
    case 'set-programme':
      return makeMove(state, programmeChange(record, action.programme));
    case 'open-history':
      return openScreen(state, {
        name: 'history',
        index: withinList(Infinity, view.game.balls.length),
      });
    case 'open-programme':
      return openScreen(state, { name: 'programme', index: 0, isLive: true });
  }
}

function automaticMoves(record: NightRecord, until: 'call' | 'game'): NightMove[] {
  const night = nightFor(record);
  const moves: NightMove[] = [];
  while (!night.isOver && moves.at(-1)?.type !== (until === 'call' ? 'call' : 'next-game')) {
    const move = night.automaticMove(record.setup.randomSeed);
    night.apply(move);
    moves.push(move);
  }
  return moves;
}
