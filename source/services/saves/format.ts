import type { GameSummary, SavedGame } from '../../state/app/tasks';
import { describeGame, isFinished, progressOf } from '../../state/games/games';
import type { GameRecord } from '../../state/games/record';

// From version 2 on, a save is a line of JSON each for the head, the setup and every change since. So
// a move costs one short write, and the first and last lines say enough for a list of saves.

export const FORMAT = 'parlour-tui';
export const VERSION = 3;

export type Head = Pick<GameSummary, 'kind' | 'title' | 'about' | 'copyOf'>;
export type Status = Pick<GameSummary, 'progress' | 'finished'> & { savedAt: string };

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

export function writeSave(game: SavedGame, savedAt: Date): string {
  const { record, copyOf } = game;
  const head: Head = { ...describeGame(record), copyOf };
  return (
    lineOf({ format: FORMAT, version: VERSION, ...head }) +
    lineOf({ setup: record.setup }) +
    writeChanges(game, 0, savedAt)
  );
}

/** The lines that bring a save up to date, when its first `kept` moves still stand. */
export function writeChanges(game: SavedGame, kept: number, savedAt: Date): string {
  const { record } = game;
  const moves: GameRecord['moves'][number][] = record.moves.slice(kept);
  const changes: object[] = moves.map((move, index) => ({ number: kept + index + 1, move }));
  const isAtNewMove = moves.length > 0 && record.cursor === record.moves.length;
  const status: Status = {
    savedAt: savedAt.toJSON(),
    progress: progressOf(record),
    finished: isFinished(record),
  };
  const last = {
    ...(isAtNewMove ? changes.pop() : { cursor: record.cursor }),
    ...besideRecord(game),
    ...status,
  };
  return [...changes, last].map(lineOf).join('');
}

/** The pace and what the room may see, as a save's last line holds them. */
export function besideRecord({ secondsPerCall, showing = {} }: SavedGame): object {
  const isShowing = Object.values(showing).some((part) => part !== undefined);
  return { secondsPerCall, ...(isShowing && { showing }) };
}

export function parseLine(line: string | undefined): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line ?? '');
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  } catch {
    return undefined;
  }
}
