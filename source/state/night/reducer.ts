import { readRanges } from '../../engine/night/card-ranges';
import type { NightMove } from '../../engine/night/moves';
import { counted, readCount, withinList } from '../../text/numbers';
import { confirm, notify, openScreen, patchScreen, type ScreenReducer } from '../core/app-state';
import { lastMove } from '../core/history';
import { commit, recordOf, travel } from '../core/session';
import { readPrice } from './accounts';
import { askToSetInPlay, awardCard, openClaim, setInPlay } from './claims';
import { nameWinners } from './holders';
import { askToCorrectCall, correctCall, makeMove } from './moves';
import { awardName } from './read-back';
import { nightFor, programmeChange, type NightRecord } from './record';
import { labelOf, nightView, surveyOf, type NightView } from './view';
import { speaking, speakingSince, spokenCall, spokenMove } from './voice';

/** A held or bouncing key repeats faster than this. */
const CALL_KEY_GAP_MS = 500;
/** The usual and the longest interval, in minutes. */
export const USUAL_INTERVAL = '10';
const LONGEST_INTERVAL = 90;

export const reduceNight: ScreenReducer<'night'> = (state, screen, action) => {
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
    case 'call-next': {
      const move = nightFor(record).nextCall(record.setup.randomSeed);
      return makeMove({ ...state, secondsToCall: state.secondsPerCall }, move);
    }
    case 'call-ball': {
      const ball = view.variant.readBall(action.text);
      return makeMove(patchScreen(state, screen, { typed: '' }), { type: 'call', ball });
    }
    case 'toggle-mute':
      return notify(
        { ...state, isMuted: !state.isMuted, speech: undefined },
        state.isMuted ? 'The voice is on.' : 'The voice is muted.',
      );
    case 'say-again':
      return speaking(state, spokenCall(record) ?? spokenMove(record));
    case 'start-interval': {
      const typed = action.text.trim() || USUAL_INTERVAL;
      const minutes = readCount(typed, 'The number of minutes', LONGEST_INTERVAL, 0);
      return { ...state, intervalSeconds: 60 * minutes || undefined };
    }
    case 'host-automatically': {
      const hosted = commit(state, record, ...automaticMoves(record, action.until));
      // A whole game at once is too fast for a voice.
      return action.until === 'call' ? speakingSince(hosted, record.cursor) : hosted;
    }
    case 'ask-to-correct-call':
      return askToCorrectCall(state, action.call, action.text);
    case 'correct-call':
      return correctCall(state, action.call, view.variant.readBall(action.text));
    case 'open-claim':
      return openClaim(state);
    case 'award-name':
      return awardName(state, action.text, action);
    case 'name-winners':
      return nameWinners(state, action.texts);
    case 'set-price': {
      const price = readPrice(action.text);
      return notify(
        makeMove(state, { type: 'set-price', price }),
        price ? `A book costs ${price}.` : 'A book has no price.',
      );
    }
    case 'award-card':
      return awardCard(state, action.card, action.overruled);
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
      const lines = ['Finish the night and show the summary?', ...warnOfUnwonStage(view)];
      return confirm(paused, lines, { screen: 'night', type: 'finish' });
    }
    case 'finish':
      return makeMove(state, { type: 'end-night' });
    case 'ask-to-reopen': {
      const wins = record.moves
        .slice(record.cursor)
        .filter((move) => move.type === 'award-card' || move.type === 'award-name');
      const reopen = { screen: 'night', type: 'reopen' } as const;
      const loss = `Your next move drops the rest of the night, with ${counted(wins.length, 'recorded win')}.`;
      return wins.length === 0
        ? reduceNight(state, screen, reopen)
        : confirm(paused, ['Go on hosting from here?', loss], reopen);
    }
    case 'reopen':
      return notify(
        { ...paused, session: { ...state.session!, isReplay: false } },
        'The night is open again from here. Until you make a move, U redoes the rest.',
      );
    case 'travel': {
      const undone =
        action.direction === 'undo' && !state.session!.isReplay ? lastMove(record) : undefined;
      const travelled = travel({ ...state, intervalSeconds: undefined }, action.direction);
      const next = patchScreen(travelled, screen, { typed: '', scroll: 0 });
      if (undone?.type !== 'call') return next;
      return notify(next, `${labelOf(view, undone.ball)} is taken back.`);
    }
    case 'toggle-tally':
      // Asking now turns "no cards in play" into a message, rather than an empty pane.
      surveyOf(record);
      // A screen that the room cannot see has the names at once.
      if (screen.tally === 'names') return patchScreen(state, screen, { tally: undefined });
      return patchScreen(state, screen, {
        tally: screen.tally || state.isWatched ? 'names' : 'counts',
      });
    case 'set-cards-in-play':
      return setInPlay(state, readRanges(action.text), 'cards');
    case 'set-books-in-play':
      return askToSetInPlay(state, action.text);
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
};

function warnOfUnwonStage({ game, stage }: NightView): string[] {
  if (game.balls.length === 0 || stage?.winners.length !== 0) return [];
  const hasWinner = game.stages.some(({ winners }) => winners.length > 0);
  return [
    `Game ${game.number} has no winner${hasWinner ? ` for ${stage.pattern.title}` : ''} yet.`,
  ];
}

/** What a host would do, up to the next call or the next game. */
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
