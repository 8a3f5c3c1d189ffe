import {
  closeSync,
  constants,
  existsSync,
  fdatasync,
  ftruncateSync,
  mkdirSync,
  openSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { GameRecord } from '../../../state/core/records';
import type { SavedGame } from '../../../state/core/tasks';
import { Failure } from '../../../text/input-error';
import { inMegabytes, LIMITS } from '../../../text/limits';
import { withFile } from '../read-file';
import { replaceFile, writeAll } from '../write-file';
import { bookmarkAfter, bytesAfter, type Bookmark } from './bookmark';
import { besideRecord, VERSION, writeChanges, writeSave } from './format';
import type { LoadedSave } from './read-save';

/** Appended lines pile up. A file is written afresh once it has doubled, and grown by this much more. */
const SLACK_BYTES = 2 ** 20;

/** What the file held when this process last read or wrote it. */
type Contents = {
  game: SavedGame;
  version: number;
  end: Bookmark;
  /** The size up to which lines may be appended. It is 0 for a file that has to be written afresh. */
  mostBytes: number;
};

/** A save file. A change has reached the operating system when `write` returns, so a killed process loses nothing. */
export class Journal {
  readonly file: string;
  #contents: Contents | undefined;

  /** Opens a save's file. `loaded` is what the file holds, if the game is not a new one. */
  constructor(file: string, loaded?: LoadedSave) {
    this.file = file;
    if (!loaded) return;
    const { bytes, version, isTorn, ...game } = loaded;
    const canAppend = version === VERSION && !isTorn && bytes.at(-1) === '\n'.charCodeAt(0);
    this.#contents = {
      game,
      version,
      end: bookmarkAfter(bytes),
      mostBytes: canAppend ? mostBytesAfter(bytes) : 0,
    };
  }

  /**
   * Whether writing this game would change nothing that matters. A save of an older version is not
   * written for the pace or the contrast alone, since its own release could then no longer open it.
   */
  isUpToDate(game: SavedGame): boolean {
    if (!this.#contents) return false;
    const { game: saved, version } = this.#contents;
    const { card, heard, intervalSeconds } = game.showing ?? {};
    const isShowingRoom = (card ?? heard ?? intervalSeconds) !== undefined;
    const beside = (one: SavedGame): string => JSON.stringify(besideRecord(one));
    return (
      game.record.cursor === saved.record.cursor &&
      game.record.moves.length === saved.record.moves.length &&
      movesInCommon(game.record, saved.record) === game.record.moves.length &&
      (version < VERSION ? !isShowingRoom : beside(game) === beside(saved)) &&
      existsSync(this.file)
    );
  }

  /** Whether the file is there, just as this process last read or wrote it. */
  isIntact(): boolean {
    const end = this.#contents?.end;
    return end !== undefined && existsSync(this.file) && bytesAfter(this.file, end)?.length === 0;
  }

  /** Writes what has changed. If this throws, the file is as it was. */
  write(game: SavedGame): void {
    this.#contents = (this.#contents && this.#append(game, this.#contents)) ?? this.#replace(game);
  }

  /**
   * Makes the file survive a power cut. After a failure nothing in the file is trusted, and the
   * next write replaces it.
   */
  async flushToDisk(): Promise<void> {
    try {
      const file = openSync(this.file, 'r+');
      await promisify(fdatasync)(file).finally(() => closeSync(file));
    } catch (error) {
      if (this.#contents) this.#contents.mostBytes = 0;
      throw error;
    }
  }

  /** Returns nothing if the file has to be written afresh. */
  #append(game: SavedGame, contents: Contents): Contents | undefined {
    const { game: saved, end, mostBytes } = contents;
    const kept = movesInCommon(game.record, saved.record);
    const added = game.record.moves.length - kept;
    // Saved moves are dropped by a line that replaces the first of them. If that took two lines, a
    // crash between them would leave neither the old game nor the new.
    if (kept < saved.record.moves.length && added !== 1) return undefined;
    const lines = Buffer.from(writeChanges(game, kept, new Date()));
    if (end.size + lines.length > mostBytes || !existsSync(this.file)) return undefined;
    withFile(this.file, constants.O_WRONLY | constants.O_APPEND, (file) => {
      try {
        writeAll(file, lines);
      } catch (error) {
        ftruncateSync(file, end.size);
        throw error;
      }
    });
    return { ...contents, game, end: bookmarkAfter(lines, end) };
  }

  #replace(game: SavedGame): Contents {
    const bytes = Buffer.from(writeSave(game, new Date()));
    if (bytes.length > LIMITS.saveFileBytes) {
      throw new Failure(
        `the game has outgrown the limit of ${inMegabytes(LIMITS.saveFileBytes)} for a save`,
      );
    }
    mkdirSync(dirname(this.file), { recursive: true });
    replaceFile(this.file, bytes);
    return { game, version: VERSION, end: bookmarkAfter(bytes), mostBytes: mostBytesAfter(bytes) };
  }
}

function mostBytesAfter(fresh: Buffer): number {
  return Math.min(2 * fresh.length + SLACK_BYTES, LIMITS.saveFileBytes);
}

/** Moves are compared by identity: if move n is the same object, so are all before it. */
function movesInCommon(one: GameRecord, other: GameRecord): number {
  let count = Math.min(one.moves.length, other.moves.length);
  while (count > 0 && one.moves[count - 1] !== other.moves[count - 1]) count--;
  return count;
}
