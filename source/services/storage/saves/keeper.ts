import { randomUUID } from 'node:crypto';
import { existsSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { attempt, isEqual, noop, pick } from 'es-toolkit';
import type { OpenedSave, SavedGame } from '../../../state/core/tasks';
import { saveIdFrom } from '../../../state/core/session';
import type { SaveNews } from '../../../state/core/screens';
import { printable } from '../../../text/clean';
import { Failure, refuse, unlessRefused } from '../../../text/input-error';
import { causeOf, codeOf } from '../../../text/system-errors';
import type { SaveFolder } from './folder';
import { Journal } from './journal';
import { holdLock, isLockedByAnother, releaseLock } from './lock';

const FLUSH_DELAY_MS = 50;
const RETRY_MS = 1000;
const TORN_LINE_NOTE =
  'The last move was not written in full, so the game stands at the one before.';

/** A game in its latest state, and where it is written. */
type Tracked = {
  id: string;
  /** The game's ids from before it was copied, which callers may still use. */
  formerIds: string[];
  game: SavedGame;
  journal: Journal;
};

/** Writes games as they are played, never over moves made elsewhere, and keeps trying if it cannot. */
export class SaveKeeper {
  readonly #folder: SaveFolder;
  /** The game being played. It is the only one that this process locks. */
  #current: Tracked | undefined;
  /** The save last read. It becomes current on its first `save`, so a replay takes no lock. */
  #opened: Tracked | undefined;
  /** The games that are not known to be on the disk. */
  readonly #pending = new Map<Tracked, 'unwritten' | 'unflushed'>();
  #onNews: (news: SaveNews) => void = noop;
  #flushing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #failureCause: string | undefined;

  constructor(folder: SaveFolder) {
    this.#folder = folder;
  }

  /** A file from outside the folder gets a new id, so that playing on leaves the original alone. */
  async open(idOrPath: string): Promise<OpenedSave> {
    const { loadSave } = await import('./read-save');
    await this.#flush();
    const { id, file } = this.#folder.locate(idOrPath);
    this.#opened = this.#unwritten().find((tracked) => tracked.id === id);
    if (this.#opened) return { ...this.#opened.game, id: this.#opened.id };

    const loaded = loadSave(file);
    const { record, secondsPerCall, copyOf, isTorn } = loaded;
    const game = {
      record,
      secondsPerCall,
      copyOf,
      event: loaded.event ?? copyOf ?? parse(file).name,
    };
    const note = isTorn ? TORN_LINE_NOTE : undefined;
    if (id === undefined) {
      this.#opened = this.#newlyTracked(freshId(game), game);
      return { ...game, note, id: this.#opened.id, isFromOutside: true };
    }
    this.#opened = { id, formerIds: [], game, journal: new Journal(file, loaded) };
    return { ...game, note, id, isLiveElsewhere: isLockedByAnother(this.#folder.path, id) };
  }

  /** The game has been written when this returns, or else `onNews` has been told why not. */
  save(id: string, game: SavedGame, onNews: (news: SaveNews) => void): void {
    const tracked = this.#trackedFor(id, game);
    if (this.#current?.id !== tracked.id) this.#unlock();
    tracked.game = { ...game, ...pick(tracked.game, ['copyOf', 'event']) };
    this.#current = tracked;
    this.#onNews = onNews;
    this.#write(tracked);
    this.#flushIn(FLUSH_DELAY_MS);
  }

  /** The id under which the game last played is saved, once the keeper has closed. */
  savedAs(id: string): string | undefined {
    return hasId(this.#current, id) ? this.#current?.id : undefined;
  }

  async delete(id: string): Promise<void> {
    await this.#flush();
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
    for (const tracked of this.#pending.keys()) {
      if (tracked.id === id) this.#pending.delete(tracked);
    }
    if (this.#current?.id === id) {
      this.#unlock();
      this.#current = undefined;
    }
  }

  /** The last try before exit. If it fails too, the game goes to the temporary folder, and this throws to say so. */
  async close(): Promise<void> {
    const current = this.#current;
    if (current && (await isLost(current))) this.#pending.set(current, 'unwritten');
    await this.#flush();
    clearTimeout(this.#timer);
    this.#unlock();
    const rescues = this.#unwritten().map(saveToTempFolder);
    if (rescues.length === 0) return;
    throw new Failure(
      `The game could not be saved in ${printable(this.#folder.path)}: ${this.#failureCause}.\n${rescues.join(' ')}`,
    );
  }

  /** A game that came from `open` is recognised by the identity of its `setup` object. */
  #trackedFor(id: string, game: SavedGame): Tracked {
    const opened = this.#opened?.game.record.setup === game.record.setup ? this.#opened : undefined;
    const known = [opened, this.#current].find((tracked) => hasId(tracked, id));
    return known ?? this.#newlyTracked(id, { event: id, ...game });
  }

  #newlyTracked(id: string, game: SavedGame): Tracked {
    return { id, formerIds: [], game, journal: new Journal(this.#folder.fileOf(id)) };
  }

  #write(tracked: Tracked): void {
    const needsWriting = (): boolean =>
      this.#pending.get(tracked) === 'unwritten' || !tracked.journal.isUpToDate(tracked.game);
    try {
      if (tracked === this.#current && !holdLock(this.#folder.path, tracked.id)) {
        this.#continueInCopy(tracked);
      }
      if (!needsWriting()) return;
      if (!tracked.journal.isIntact() && existsSync(tracked.journal.file)) {
        this.#continueInCopy(tracked);
      }
      tracked.journal.write(tracked.game);
      this.#pending.set(tracked, 'unflushed');
      if (this.#unwritten().length === 0) this.#report(undefined);
    } catch (error) {
      // In a read-only folder the lock fails, which matters only if there is something to write.
      if (needsWriting()) this.#fail(tracked, error);
    }
  }

  #unwritten(): Tracked[] {
    return [...this.#pending].flatMap(([tracked, state]) =>
      state === 'unwritten' ? [tracked] : [],
    );
  }

  /** Moves a game to a new id and file, because another process has the old one. */
  #continueInCopy(tracked: Tracked): void {
    const [from, to] = [tracked.id, freshId(tracked.game)];
    if (tracked === this.#current) {
      holdLock(this.#folder.path, to);
      this.#unlock();
    }
    tracked.id = to;
    tracked.formerIds.push(from);
    tracked.game = { ...tracked.game, copyOf: tracked.game.copyOf ?? from };
    tracked.journal = new Journal(this.#folder.fileOf(to));
    this.#onNews({ type: 'save-copied', from, to });
  }

  #unlock(): void {
    if (this.#current) releaseLock(this.#folder.path, this.#current.id);
  }

  /** Tries again whatever has failed, and waits until the disk has it. */
  #flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#flushing = this.#flushing.then(() => this.#flushAll()));
  }

  #flushIn(delay: number): void {
    this.#timer ??= setTimeout(() => void this.#flush(), delay);
  }

  async #flushAll(): Promise<void> {
    for (const tracked of this.#unwritten()) this.#write(tracked);
    for (const tracked of [...this.#pending.keys()]) {
      if (this.#pending.get(tracked) !== 'unflushed') continue;
      const { game } = tracked;
      try {
        await tracked.journal.flushToDisk();
        // Meanwhile the game may have had another move, or been found to be lost.
        const isSafe = tracked.game === game && this.#pending.get(tracked) === 'unflushed';
        if (isSafe) this.#pending.delete(tracked);
      } catch (error) {
        this.#fail(tracked, error);
      }
    }
    if (this.#unwritten().length > 0) this.#flushIn(RETRY_MS);
  }

  #fail(tracked: Tracked, error: unknown): void {
    this.#pending.set(tracked, 'unwritten');
    this.#report(causeOf(error));
  }

  #report(cause: string | undefined): void {
    if (cause === this.#failureCause) return;
    this.#failureCause = cause;
    this.#onNews({
      type: 'save-trouble',
      message: cause && `Not saved: ${cause}. You need not stop; saving is being retried.`,
    });
  }
}

function hasId(tracked: Tracked | undefined, id: string): boolean {
  return tracked !== undefined && (tracked.id === id || tracked.formerIds.includes(id));
}

function freshId({ record }: SavedGame): string {
  return saveIdFrom(record.kind, randomUUID());
}

/** Whether a game's file has gone, or lacks some of its moves. Moves added elsewhere are no loss. */
async function isLost({ game, journal }: Tracked): Promise<boolean> {
  const [, isIntact] = attempt(() => journal.isIntact());
  if (isIntact) return false;
  const { loadSave } = await import('./read-save');
  const saved = unlessRefused(() => loadSave(journal.file).record.moves);
  const { moves, cursor } = game.record;
  // A move that has been through JSON has lost its undefined fields.
  const made: unknown = JSON.parse(JSON.stringify(moves.slice(0, cursor)));
  return !isEqual(saved?.slice(0, cursor), made);
}

function saveToTempFolder({ id, game }: Tracked): string {
  const file = join(tmpdir(), `${id}-${randomUUID().slice(0, 8)}.json`);
  try {
    new Journal(file).write(game);
    return `It is in ${printable(file)} instead, which "parlour-tui resume" can open.`;
  } catch {
    return 'Set PARLOUR_HOME to a folder that can be written.';
  }
}
