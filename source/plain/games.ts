import { bingoResults } from '../state/bingo/view';
import type { GameKind, GameRecord, RecordOf } from '../state/core/records';
import { isFinished, progressOf, titleOf, visibleGameCode } from '../state/games/games';
import { bingoDocument } from './bingo/document';
import { bingoTranscript, playBingo } from './bingo/play';
import type { PlainServices } from './controller';
import { tournamentDocument } from './formats/document';
import { tournamentResult, tournamentTranscript } from './formats/lines';
import { playTournament } from './formats/play';
import { nightDocument } from './night/document';
import { nightSummary } from './night/lines';
import { playNight } from './night/play';

/** How many lines of results stay in the terminal after quitting. More would scroll the user's own lines away. */
const MOST_LINES_LEFT = 16;

/** A kind of game in lines of text. */
type PlainGame<R extends GameRecord> = {
  play(record: R, services: PlainServices): Promise<void>;
  /** The game so far, in the lines that playing it prints. */
  transcript(record: R): string[];
  result(record: R): string[];
  /** The JSON for scripts. These shapes may grow, but nothing in them is ever renamed. */
  document(record: R): object;
};

const PLAIN_GAMES: { [Kind in GameKind]: PlainGame<RecordOf<Kind>> } = {
  tournament: {
    play: playTournament,
    transcript: tournamentTranscript,
    result: tournamentResult,
    document: tournamentDocument,
  },
  bingo: {
    play: playBingo,
    transcript: bingoTranscript,
    result: bingoResults,
    document: bingoDocument,
  },
  night: {
    play: playNight,
    transcript: (record) => nightSummary(record, true),
    result: (record) => nightSummary(record, false).slice(1),
    document: nightDocument,
  },
};

export function plainGameOf({ kind }: GameRecord): PlainGame<GameRecord> {
  return PLAIN_GAMES[kind];
}

export function gameCodeLines(record: GameRecord): string[] {
  const code = visibleGameCode(record);
  return code === undefined ? [] : [`Game code: ${code}`];
}

export function documentOf(record: GameRecord): object {
  return {
    game: record.kind,
    seed: visibleGameCode(record) ?? null,
    finished: isFinished(record),
    ...plainGameOf(record).document(record),
  };
}

export function transcriptOf(record: GameRecord): string[] {
  return [
    ...gameCodeLines(record),
    ...plainGameOf(record).transcript(record),
    ...(isFinished(record) ? [] : [`Unfinished: ${progressOf(record)}`]),
  ];
}

/** What stays on the normal screen after quitting. */
export function resultSoFar(record: GameRecord): string[] {
  const result = plainGameOf(record).result(record);
  const shown =
    result.length > MOST_LINES_LEFT ? [...result.slice(0, MOST_LINES_LEFT - 1), '…'] : result;
  return [`${titleOf(record)} · ${progressOf(record)}`, ...shown, ...gameCodeLines(record)];
}
