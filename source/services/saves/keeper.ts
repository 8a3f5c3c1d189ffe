import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { SaveNews } from '../../state/actions';
import type { GameRecord } from '../../state/record';
import { saveIdFrom } from '../../state/codes';
import type { OpenedSave } from '../../state/tasks';
import { printable } from '../../text/clean';
import { Failure, refuse } from '../../text/input-error';
import { causeOf } from '../files';
import { loadSave, type SaveFolder } from './folder';
import { writeSave } from './format';
import { isLockedByAnother, releaseLock, takeLock } from './lock';

/** In a burst of moves, the file is written this often. */
const WRITE_GAP_MS = 30;
const RETRY_MS = 1000;

/** Writes games as they are played, never over another terminal's moves, and keeps trying if it cannot. */
export class SaveKeeper {
  readonly #folder: SaveFolder;
  readonly #unsaved = new Map<string, GameRecord>();
  /** For each game of ours, the id that it is written under: its own, or a copy's. */
  readonly #held = new Map<string, string>();
  /** What each file was like when we read it. */
  readonly #stamps = new Map<string, string | undefined>();
  #onNews: (news: SaveNews) => void = () => undefined;
  #writing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #lastWriteAt = -Infinity;
  #trouble: string | undefined;

  constructor(folder: SaveFolder) {
    this.#folder = folder;
  }

  /** A file from outside the folder gets a new id, so it is the copy that changes. */
  async open(idOrPath: string): Promise<OpenedSave> {
    await this.flush();
    const { id, file } = this.#folder.locate(idOrPath);
    const stamp = stampOf(file);
    const record = this.#unsaved.get(id ?? '') ?? loadSave(file);
    if (id === undefined) {
      return {
        id: freshId(record),
        record,
        note: `This is a copy. ${printable(idOrPath)} stays as it is.`,
      };
    }
    if (this.#held.get(id) !== id) this.#held.delete(id);
    this.#stamps.set(id, stamp);
    return { id, record, note: undefined };
  }

  save(id: string, record: GameRecord, onNews: (news: SaveNews) => void): void {
    this.#onNews = onNews;
    this.#unsaved.set(this.#held.get(id) ?? id, record);
    if (this.#trouble !== undefined) clearTimeout(this.#timer);
    else if (this.#timer) return;
    this.#schedule(this.#lastWriteAt + WRITE_GAP_MS - performance.now());
  }

  /** The id under which a game has been written. */
  savedAs(id: string): string | undefined {
    return this.#unsaved.size === 0 ? this.#held.get(id) : undefined;
  }

  async delete(id: string): Promise<void> {
    await this.flush();
    if (isLockedByAnother(this.#folder.path, id)) {
      refuse(`${id} is being played in another terminal.`);
    }
    try {
      rmSync(this.#folder.fileOf(id), { force: true });
    } catch (error) {
      throw new Failure(`${id} cannot be deleted: ${causeOf(error)}.`);
    }
    this.#unsaved.delete(id);
  }

  /** The last write before exit. If it fails too, the game is put somewhere else and that is said. */
  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    for (const id of new Set(this.#held.values())) releaseLock(this.#folder.path, id);
    if (this.#unsaved.size === 0) return;
    const rescues = [...this.#unsaved].map(([id, record]) => rescue(id, record));
    throw new Failure(
      `The game could not be saved in ${printable(this.#folder.path)}: ${this.#trouble}.\n${rescues.join(' ')}`,
    );
  }

  #schedule(delay: number): void {
    this.#timer = setTimeout(() => void this.flush(), Math.max(0, delay));
  }

  /** Makes every write that has been asked for, after any that is under way. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#writing = this.#writing.then(() => this.#writeAll()));
  }

  async #writeAll(): Promise<void> {
    if (this.#unsaved.size === 0) return;
    this.#lastWriteAt = performance.now();
    try {
      mkdirSync(this.#folder.path, { recursive: true });
      for (const wanted of [...this.#unsaved.keys()]) {
        const id = this.#held.get(wanted) ?? this.#claim(wanted);
        const record = this.#unsaved.get(id)!;
        await writeFileAtomic(this.#folder.fileOf(id), writeSave(record, new Date()));
        if (this.#unsaved.get(id) === record) this.#unsaved.delete(id);
      }
      this.#report(undefined);
    } catch (error) {
      this.#report(causeOf(error));
      if (!this.#timer) this.#schedule(RETRY_MS);
    }
  }

  /** A game is ours if no live process holds it and none has changed it since we read it. */
  #claim(wanted: string): string {
    const record = this.#unsaved.get(wanted)!;
    const isLocked = takeLock(this.#folder.path, wanted);
    const isOurs = isLocked && stampOf(this.#folder.fileOf(wanted)) === this.#stamps.get(wanted);
    const id = isOurs ? wanted : freshId(record);
    if (!isOurs) {
      releaseLock(this.#folder.path, wanted);
      takeLock(this.#folder.path, id);
      this.#unsaved.delete(wanted);
      this.#unsaved.set(id, record);
      this.#onNews({ type: 'save-copied', from: wanted, to: id });
    }
    this.#held.set(wanted, id).set(id, id);
    return id;
  }

  #report(cause: string | undefined): void {
    if (cause === this.#trouble) return;
    this.#trouble = cause;
    this.#onNews({
      type: 'save-trouble',
      message: cause && `Not saved: ${cause}. Play on; saving is being retried.`,
    });
  }
}

function freshId(record: GameRecord): string {
  return saveIdFrom(record.kind, randomUUID());
}

function stampOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

function rescue(id: string, record: GameRecord): string {
  const file = join(tmpdir(), `${id}-${process.pid}.json`);
  try {
    writeFileSync(file, writeSave(record, new Date()), { flag: 'wx' });
    return `It is in ${printable(file)} instead, which "parlour-tui resume" can open.`;
  } catch {
    return 'Set PARLOUR_HOME to a folder that can be written.';
  }
}
