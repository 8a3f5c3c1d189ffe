import { randomUUID } from 'node:crypto';
import { mkdirSync, statSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { saveIdFrom } from '../../state/codes';
import type { SaveNews } from '../../state/screens';
import type { OpenedSave, SavedGame } from '../../state/tasks';
import { printable } from '../../text/clean';
import { Failure, refuse } from '../../text/input-error';
import { causeOf, codeOf } from '../../text/system-errors';
import type { SaveFolder } from './folder';
import { Journal } from './journal';
import { isLockedByAnother, releaseLock, takeLock } from './lock';

const FLUSH_DELAY_MS = 50;
const RETRY_MS = 1000;

type Held = { id: string; copyOf: string | undefined; journal: Journal };

/** Writes games as they are played, never over another terminal's moves, and keeps trying if it cannot. */
export class SaveKeeper {
  readonly #folder: SaveFolder;
  /** The latest state of each game that is not known to be on the disk. */
  readonly #unflushed = new Map<string, SavedGame>();
  readonly #unwritten = new Set<string>();
  /** For each game of ours, where it is written: under its own id, or a copy's. */
  readonly #held = new Map<string, Held>();
  /** What each file was like when we read it. */
  readonly #stamps = new Map<string, string | undefined>();
  #onNews: (news: SaveNews) => void = () => undefined;
  #flushing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #trouble: string | undefined;

  constructor(folder: SaveFolder) {
    this.#folder = folder;
  }

  /** A file from outside the folder gets a new id, so it is the copy that changes. */
  async open(idOrPath: string): Promise<OpenedSave> {
    const { loadSave } = await import('./read-save');
    await this.flush();
    const { id, file } = this.#folder.locate(idOrPath);
    const stamp = stampOf(file);
    const { isTorn, ...game } = {
      isTorn: false,
      ...(this.#unflushed.get(id ?? '') ?? loadSave(file)),
    };
    const note = isTorn
      ? 'The last move was not written in full, so the game stands at the one before.'
      : undefined;
    if (id === undefined) return { ...game, id: freshId(game), note, isFromOutside: true };
    if (this.#held.get(id)?.id !== id) this.#held.delete(id);
    this.#stamps.set(id, stamp);
    return {
      ...game,
      id,
      note,
      isLiveElsewhere: isLockedByAnother(this.#folder.path, id),
    };
  }

  /** The game is with the system when this returns, or else `onNews` has been told why not. */
  save(wanted: string, game: SavedGame, onNews: (news: SaveNews) => void): void {
    const id = this.#held.get(wanted)?.id ?? wanted;
    this.#onNews = onNews;
    this.#unflushed.set(id, game);
    this.#unwritten.add(id);
    this.#writeAll();
    this.#flushIn(FLUSH_DELAY_MS);
  }

  /** The id under which a game has been written. */
  savedAs(id: string): string | undefined {
    return this.#unwritten.size === 0 ? this.#held.get(id)?.id : undefined;
  }

  async delete(id: string): Promise<void> {
    await this.flush();
    if (isLockedByAnother(this.#folder.path, id)) {
      refuse(`${id} is being played in another terminal.`);
    }
    try {
      unlinkSync(this.#folder.fileOf(id));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') {
        throw new Failure(`${id} cannot be deleted: ${causeOf(error)}.`);
      }
    }
    this.#unwritten.delete(id);
    this.#unflushed.delete(id);
  }

  /** Tries again whatever has failed, and waits until the disk has it. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#flushing = this.#flushing.then(() => this.#flushAll()));
  }

  /** The last try before exit. If it fails too, the game is put somewhere else and that is said. */
  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    for (const { id } of this.#held.values()) releaseLock(this.#folder.path, id);
    if (this.#unflushed.size === 0) return;
    const rescues = [...this.#unflushed].map(([id, game]) => rescue(id, game));
    throw new Failure(
      `The game could not be saved in ${printable(this.#folder.path)}: ${this.#trouble}.\n${rescues.join(' ')}`,
    );
  }

  #flushIn(delay: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), delay);
  }

  #writeAll(): void {
    try {
      for (const wanted of [...this.#unwritten]) {
        const { id, copyOf, journal } = this.#held.get(wanted) ?? this.#claim(wanted);
        journal.write({ ...this.#unflushed.get(id)!, copyOf });
        this.#unwritten.delete(id);
      }
      this.#report(undefined);
    } catch (error) {
      this.#report(causeOf(error));
    }
  }

  async #flushAll(): Promise<void> {
    this.#writeAll();
    for (const [id, game] of [...this.#unflushed].filter(([id]) => !this.#unwritten.has(id))) {
      try {
        await this.#held.get(id)!.journal.flushToDisk();
        if (this.#unflushed.get(id) === game) this.#unflushed.delete(id);
      } catch (error) {
        this.#unwritten.add(id);
        this.#report(causeOf(error));
      }
    }
    if (this.#unwritten.size > 0) this.#flushIn(RETRY_MS);
  }

  /** A game is ours if no live process holds it and none has changed it since we read it. */
  #claim(wanted: string): Held {
    const { path } = this.#folder;
    const game = this.#unflushed.get(wanted)!;
    mkdirSync(path, { recursive: true });
    const isOurs =
      takeLock(path, wanted) && stampOf(this.#folder.fileOf(wanted)) === this.#stamps.get(wanted);
    const id = isOurs ? wanted : freshId(game);
    if (!isOurs) {
      releaseLock(path, wanted);
      takeLock(path, id);
      this.#unwritten.add(id).delete(wanted);
      this.#unflushed.set(id, game).delete(wanted);
      this.#onNews({ type: 'save-copied', from: wanted, to: id });
    }
    const held = {
      id,
      copyOf: isOurs ? game.copyOf : wanted,
      journal: new Journal(this.#folder.fileOf(id)),
    };
    this.#held.set(wanted, held).set(id, held);
    return held;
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

function freshId({ record }: SavedGame): string {
  return saveIdFrom(record.kind, randomUUID());
}

function stampOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

function rescue(id: string, game: SavedGame): string {
  const file = join(tmpdir(), `${id}-${randomUUID().slice(0, 8)}.json`);
  try {
    new Journal(file).write(game);
    return `It is in ${printable(file)} instead, which "parlour-tui resume" can open.`;
  } catch {
    return 'Set PARLOUR_HOME to a folder that can be written.';
  }
}
