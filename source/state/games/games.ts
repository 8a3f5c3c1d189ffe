import { BINGO } from '../bingo/definition';
import type { GameDefinition } from '../core/game-definition';
import type { GameKind, GameRecord, RecordOf } from '../core/records';
import { NIGHT } from '../night/definition';
import { TOURNAMENT } from './tournament';

export const GAMES: { [Kind in GameKind]: GameDefinition<RecordOf<Kind>> } = {
  tournament: TOURNAMENT,
  bingo: BINGO,
  night: NIGHT,
};

export function isGameKind(kind: unknown): kind is GameKind {
  return typeof kind === 'string' && Object.hasOwn(GAMES, kind);
}

export function definitionOf({ kind }: GameRecord): GameDefinition<GameRecord> {
  return GAMES[kind];
}

export const titleOf = (record: GameRecord): string =>
  definitionOf(record).title?.(record) ?? definitionOf(record).name;
export const headingOf = (record: GameRecord): string =>
  definitionOf(record).title?.(record) ??
  definitionOf(record).untitled?.(record) ??
  definitionOf(record).name;
export const isFinished = (record: GameRecord): boolean => definitionOf(record).isFinished(record);
export const progressOf = (record: GameRecord): string => definitionOf(record).progress(record);

export function describeGame(record: GameRecord): { kind: GameKind; title: string; about: string } {
  return { kind: record.kind, title: titleOf(record), about: definitionOf(record).about(record) };
}

/** The one place that decides whether the game code may be seen. */
export function visibleGameCode(record: GameRecord): string | undefined {
  return definitionOf(record).doPeopleCompete(record) && !isFinished(record)
    ? undefined
    : record.setup.randomSeed;
}
