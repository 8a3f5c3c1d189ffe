import { compact, range } from 'es-toolkit';
import { newStage, prizeOnCall } from '../../engine/night/moves';
import type { AppState } from '../app-state';
import { lastMove } from '../games/history';
import { recordOf } from '../games/session';
import type { NightRecord } from './record';
import { nightView, stagesJustWon } from './view';
import { describeGame, describeStage, patterOf } from './wording';

/** What the voice has to say about a record's last move. */
export function spokenMove(record: NightRecord): string | undefined {
  const move = lastMove(record);
  const { variant, game, stage } = nightView(record);
  if (move?.type === 'call') return spokenCall(record);
  if (move?.type === 'reveal') return variant.nameOf(game.balls.at(-1)!);
  if (!stage || !record.setup.voiceStyles?.includes('announce')) return undefined;

  const playingFor = game.openStages.map(describeStage).join('. ');
  if (!move || move.type === 'next-game') {
    return `${describeGame(game.number, stage.gameName)}. ${playingFor}. Eyes down.`;
  }
  if (move.type === 'close-stage') return `Now playing for ${playingFor}.`;
  if (move.type !== 'award-card' && move.type !== 'award-name') return undefined;
  const won = stagesJustWon(record);
  const { name, card } = won[0]!.winners.at(-1)!;
  const prizes = won.map((each) =>
    newStage(each.pattern, prizeOnCall(each, each.winners.at(-1)!.call)),
  );
  return `Bingo! ${name ?? `${variant.nouns.card} ${card}`} wins ${prizes.map(describeStage).join(', and ')}.`;
}

/** Speaks the moves since `cursor`. No move starts the first game, so it is announced with its first call. */
export function speakingSince(state: AppState, cursor: number): AppState {
  const record = recordOf(state, 'night');
  if (!record.setup.voice) return state;
  const cursors = range(cursor === 0 ? 0 : cursor + 1, record.cursor + 1);
  const sentences = cursors.map((each) => spokenMove({ ...record, cursor: each }));
  return speaking(state, compact(sentences).join(' '));
}

export function spokenCall(record: NightRecord): string | undefined {
  const { variant, game } = nightView(record);
  const { voiceStyles = [] } = record.setup;
  const ball = game.balls.at(-1);
  if (ball === undefined) return undefined;
  const call = variant.callOf(ball, voiceStyles.includes('digits'));
  const words = patterOf(record, ball) ?? call;
  return voiceStyles.includes('repeat') ? `${words}. ${call}` : words;
}

export function speaking(state: AppState, words: string | undefined): AppState {
  const { voice, voiceStyles } = recordOf(state, 'night').setup;
  return voice && words && !state.isMuted
    ? { ...state, speech: { words, isSlow: voiceStyles?.includes('slow') ?? false } }
    : state;
}
