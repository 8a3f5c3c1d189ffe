import {
  closeSync,
  constants,
  fdatasync,
  ftruncateSync,
  mkdirSync,
  openSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { SavedGame } from '../../state/tasks';
import { Failure } from '../../text/input-error';
import { inMegabytes, LIMITS } from '../../text/limits';
import { withFile } from '../read-file';
import { replaceFile, writeAll } from '../write-file';
import { writeChanges, writeSave } from './format';

/** Undone moves and old cursors pile up, until the file is this much more than twice what it needs. */
const SLACK_BYTES = 2 ** 20;

type Written = { game: SavedGame; moveCount: number; size: number; sizeWhenFresh: number };

/** One save file. A change is with the system when `write` returns, so a killed process loses nothing. */
export class Journal {
  readonly #file: string;
  #written: Written | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** If this throws, the file is as it was. */
  write(game: SavedGame): void {
    const moveCount = game.record.moves.length;
    const size = this.#written && this.#append(game, this.#written);
    if (size !== undefined) {
      this.#written = { ...this.#written!, game, moveCount, size };
      return;
    }
    const bytes = Buffer.from(writeSave(game, new Date()));
    if (bytes.length > LIMITS.saveFileBytes) {
      throw new Failure(
        `the game has outgrown the limit of ${inMegabytes(LIMITS.saveFileBytes)} for a save`,
      );
    }
    mkdirSync(dirname(this.#file), { recursive: true });
    replaceFile(this.#file, bytes);
    this.#written = { game, moveCount, size: bytes.length, sizeWhenFresh: bytes.length };
  }

  /** Against a power cut. After a failure nothing in the file is trusted, and the next write replaces it. */
  async flushToDisk(): Promise<void> {
    try {
      const file = openSync(this.#file, 'r+');
      await new Promise<void>((resolve, reject) =>
        fdatasync(file, (error) => (error ? reject(error) : resolve())),
      ).finally(() => closeSync(file));
    } catch (error) {
      this.#written = undefined;
      throw error;
    }
  }

  /** Gives the new size, or nothing if the file has to be written afresh. */
  #append(game: SavedGame, written: Written): number | undefined {
    const { moves } = game.record;
    // A move is made once, after one history, so the last one in common vouches for all before it.
    let kept = Math.min(written.moveCount, moves.length);
    while (kept > 0 && moves[kept - 1] !== written.game.record.moves[kept - 1]) kept--;
    const lines = Buffer.from(writeChanges(game, kept, new Date()));
    const size = written.size + lines.length;
    const isCutBack = kept === moves.length && kept < written.moveCount;
    if (
      isCutBack ||
      size > Math.min(2 * written.sizeWhenFresh + SLACK_BYTES, LIMITS.saveFileBytes) ||
      statSync(this.#file, { throwIfNoEntry: false })?.size !== written.size
    ) {
      return undefined;
    }
    withFile(this.#file, constants.O_WRONLY | constants.O_APPEND, (file) => {
      try {
        writeAll(file, lines);
      } catch (error) {
        ftruncateSync(file, written.size);
        throw error;
      }
    });
    return size;
  }
}
