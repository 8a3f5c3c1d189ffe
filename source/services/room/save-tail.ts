import { attempt } from 'es-toolkit';
import * as v from 'valibot';
import type { GameRecord } from '../../state/core/records';
import type { SavedGame } from '../../state/core/tasks';
import { bookmarkAfter, bytesAfter, type Bookmark } from '../storage/saves/bookmark';
import { parseLine } from '../storage/saves/format';
import { loadSave, verified } from '../storage/saves/read-save';
import { BESIDE_RECORD, RECORDS } from '../storage/saves/schema';
import { whole } from '../storage/saves/schemas/parts';

type Snapshot = { game: SavedGame; end: Bookmark };

/** A save that another process is writing. After the first time, only what has been added is read. */
export class SaveTail {
  readonly file: string;
  #snapshot: Snapshot | undefined;

  constructor(file: string) {
    this.file = file;
  }

  /**
   * The game as it stood when the file could last be read, so nothing if it has always been damaged
   * or missing. It is the same object for as long as nothing has changed.
   */
  read(): SavedGame | undefined {
    const [, snapshot] = attempt(() => this.#readAdded() ?? this.#readWhole());
    this.#snapshot = snapshot ?? this.#snapshot;
    return this.#snapshot?.game;
  }

  #readWhole(): Snapshot {
    const { bytes, ...game } = loadSave(this.file);
    return { game, end: bookmarkAfter(game.isTorn ? wholeLines(bytes) : bytes) };
  }

  #readAdded(): Snapshot | undefined {
    const before = this.#snapshot;
    const added = before && bytesAfter(this.file, before.end);
    if (!added) return undefined;
    const lines = wholeLines(added);
    if (lines.length === 0) return before;
    const game = lines.toString().split('\n').filter(Boolean).reduce(withChange, before.game);
    return { game: verified(game), end: bookmarkAfter(lines, before.end) };
  }
}

function wholeLines(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
}

function withChange({ record }: SavedGame, line: string): SavedGame {
  const { number, move, cursor = number, ...beside } = parseLine(line) ?? {};
  const moves =
    typeof number === 'number'
      ? [
          ...record.moves.slice(0, number - 1),
          ...v.parse(RECORDS[record.kind].entries.moves, [move]),
        ]
      : record.moves;
  return {
    record: { ...record, moves, cursor: v.parse(whole(0, moves.length), cursor) } as GameRecord,
    ...v.parse(BESIDE_RECORD, beside),
  };
}
