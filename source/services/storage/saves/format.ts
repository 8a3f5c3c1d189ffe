import type { GameRecord } from '../../../state/core/records';
import type { SavedGame } from '../../../state/core/tasks';
import { describeGame, isFinished, progressOf } from '../../../state/games/games';

// From version 2 on, a save is a line of JSON each for the head, the setup and every change since. So
// a move costs one short write, and the first and last lines say enough for a list of saves.

export const FORMAT = 'parlour-tui';
export const VERSION = 4;

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

export function writeSave(game: SavedGame, savedAt: Date): string {
  const { record, copyOf, event } = game;
  return (
    lineOf({ format: FORMAT, version: VERSION, ...describeGame(record), copyOf, event }) +
    lineOf({ setup: record.setup }) +
    writeChanges(game, 0, savedAt)
  );
}

/** The lines that bring a save up to date, given that its first `kept` moves are unchanged. */
export function writeChanges(game: SavedGame, kept: number, savedAt: Date): string {
  const { record } = game;
  const moves: GameRecord['moves'][number][] = record.moves.slice(kept);
  const changes: object[] = moves.map((move, index) => ({ number: kept + index + 1, move }));
  // A line with a move puts the cursor after it. Any other cursor needs a line of its own.
  const isAtNewMove = moves.length > 0 && record.cursor === record.moves.length;
  const last = {
    ...(isAtNewMove ? changes.pop() : { cursor: record.cursor }),
    ...besideRecord(game),
    savedAt: savedAt.toJSON(),
    progress: progressOf(record),
    finished: isFinished(record),
  };
  return [...changes, last].map(lineOf).join('');
}

/** The pace and what the room may see, as a save's last line holds them. */
export function besideRecord({ secondsPerCall, showing = {} }: SavedGame): object {
  const isShowing = Object.values(showing).some((part) => part !== undefined);
  return { secondsPerCall, ...(isShowing && { showing }) };
}

/** Returns nothing for a line that is not JSON, and no fields for JSON that is not an object. */
export function parseLine(line: string | undefined): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line ?? '');
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  } catch {
    return undefined;
  }
}
