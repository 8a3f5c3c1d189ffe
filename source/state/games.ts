import { bingoRules } from './bingo/rules';
import type { GameRules } from './game-rules';
import { nightRules } from './night/rules';
import type { GameKind, GameRecord, RecordOf } from './record';
import { tournamentRules } from './tournament/rules';

export const GAMES: { [Kind in GameKind]: GameRules<RecordOf<Kind>> } = {
  tournament: tournamentRules,
  bingo: bingoRules,
  night: nightRules,
};

export function isGameKind(kind: unknown): kind is GameKind {
  return typeof kind === 'string' && Object.hasOwn(GAMES, kind);
}

export function rulesOf({ kind }: GameRecord): GameRules<GameRecord> {
  return GAMES[kind];
}

export const titleOf = (record: GameRecord): string =>
  rulesOf(record).title?.(record) ?? rulesOf(record).name;
export const isFinished = (record: GameRecord): boolean => rulesOf(record).isFinished(record);
export const progressOf = (record: GameRecord): string => rulesOf(record).progress(record);
export const standingsTable = (record: GameRecord): (string | number)[][] =>
  rulesOf(record).table(record);

export function describeGame(record: GameRecord): { kind: GameKind; title: string; about: string } {
  return { kind: record.kind, title: titleOf(record), about: rulesOf(record).about(record) };
}

/** The one place that decides whether the game code may be seen. */
export function visibleGameCode(record: GameRecord): string | undefined {
  return rulesOf(record).doPeopleCompete(record) && !isFinished(record)
    ? undefined
    : record.setup.randomSeed;
}
