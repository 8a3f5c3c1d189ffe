import { toMarkdown } from '../../text/markdown';
import { bingoRules } from '../bingo/rules';
import { nightRules } from '../night/rules';
import { tournamentRules } from '../tournament/rules';
import type { GameRules } from './game-rules';
import type { GameKind, GameRecord, RecordOf } from './record';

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
export const headingOf = (record: GameRecord): string =>
  rulesOf(record).title?.(record) ?? rulesOf(record).untitled?.(record) ?? rulesOf(record).name;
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

/** A game as it stands, in full. */
export function markdownOf(record: GameRecord): string {
  const sections = rulesOf(record).report?.(record) ?? [
    { heading: 'Results', grid: standingsTable(record) },
  ];
  return toMarkdown(titleOf(record), progressOf(record), sections);
}

/** About ten lines of plain text. */
export function chatOf(record: GameRecord): string[] {
  return [headingOf(record), progressOf(record), ...rulesOf(record).chat(record)];
}
