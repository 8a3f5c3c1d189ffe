import { compact, range } from 'es-toolkit';
import { newStage, prizeOnCall } from '../../engine/night/moves';
import type { AppState } from '../core/app-state';
import type { Phrase } from '../core/tasks';
import { kindSettingsOf } from '../bingo/kind-settings';
import { lastMove } from '../core/history';
import { recordOf } from '../core/session';
import type { NightRecord } from './record';
import { nightView, stagesJustWon } from './view';
import { describeGame, describeStage, patterOf } from './wording';

/** What the voice has to say about a record's last move. */
export function spokenMove(record: NightRecord): Phrase | undefined {
  if (lastMove(record)?.type === 'call') return spokenCall(record);
  const words = announcementOf(record);
  return words === undefined ? undefined : { words };
}

function announcementOf(record: NightRecord): string | undefined {
  const move = lastMove(record);
  const { variant, game, stage } = nightView(record);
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
  const phrases = cursors.map((each) => spokenMove({ ...record, cursor: each }));
  return speaking(state, ...phrases);
}

export function spokenCall(record: NightRecord): Phrase | undefined {
  const { variant, game } = nightView(record);
  const { voiceStyles = [] } = record.setup;
  const ball = game.balls.at(-1);
  if (ball === undefined) return undefined;
  const call = variant.callOf(ball, voiceStyles.includes('digits'));
  const words = patterOf(record, ball) ?? call;
  // In a list with clues, a word that has none is an answer, so the usual voice reads it.
  const isAnswer =
    !variant.clueOf?.(ball) && kindSettingsOf(record.setup.variant).words?.some(({ clue }) => clue);
  return {
    words: voiceStyles.includes('repeat') ? `${words}. ${call}` : words,
    language: isAnswer ? undefined : record.setup.language,
  };
}

export function speaking(state: AppState, ...said: (Phrase | undefined)[]): AppState {
  const phrases = compact(said);
  const { voice, voiceStyles } = recordOf(state, 'night').setup;
  return voice && phrases.length > 0 && !state.isMuted
    ? { ...state, speech: { phrases, isSlow: voiceStyles?.includes('slow') ?? false } }
    : state;
}
