import { randomUUID } from 'node:crypto';
import { existsSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt, isEqual } from 'es-toolkit';
import type { OpenedSave, SavedGame } from '../../state/app/tasks';
import { saveIdFrom } from '../../state/games/session';
import type { SaveNews } from '../../state/screens';
import { printable } from '../../text/clean';
import { Failure, refuse, unlessRefused } from '../../text/input-error';
import { causeOf, codeOf } from '../../text/system-errors';
import type { SaveFolder } from './folder';
import { Journal } from './journal';
import { holdLock, isLockedByAnother, releaseLock } from './lock';

const FLUSH_DELAY_MS = 50;
const RETRY_MS = 1000;
const TORN = 'The last move was not written in full, so the game stands at the one before.';

/** A game in its latest state, and where it is written. */
type Kept = {
  id: string;
  /** The ids that it had before it went on in a copy. Its caller may still use them. */
  formerIds: string[];
  game: SavedGame;
  journal: Journal;
};

/** Writes games as they are played, never over moves made elsewhere, and keeps trying if it cannot. */
export class SaveKeeper {
  readonly #folder: SaveFolder;
  /** The game being played. It is the only one that this process locks. */
  #current: Kept | undefined;
  /** The save last read. It becomes current when it is first saved, which a replay never is. */
  #opened: Kept | undefined;
  /** The games that are not known to be on the disk. */
  readonly #pending = new Map<Kept, 'unwritten' | 'unflushed'>();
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
    await this.#flush();
    const { id, file } = this.#folder.locate(idOrPath);
    this.#opened = this.#unwritten().find((kept) => kept.id === id);
    if (this.#opened) return { ...this.#opened.game, id: this.#opened.id };

    const loaded = loadSave(file);
    const { record, secondsPerCall, copyOf, isTorn } = loaded;
    const game = { record, secondsPerCall, copyOf };
    const note = isTorn ? TORN : undefined;
    if (id === undefined) return { ...game, note, id: freshId(game), isFromOutside: true };
    this.#opened = { id, formerIds: [], game, journal: new Journal(file, loaded) };
    return { ...game, note, id, isLiveElsewhere: isLockedByAnother(this.#folder.path, id) };
  }

  /** The game is with the system when this returns, or else `onNews` has been told why not. */
  save(id: string, game: SavedGame, onNews: (news: SaveNews) => void): void {
    const kept = this.#keptFor(id, game);
    if (this.#current?.id !== kept.id) this.#unlock();
    kept.game = { ...game, copyOf: kept.game.copyOf };
    this.#current = kept;
    this.#onNews = onNews;
    this.#write(kept);
    this.#flushIn(FLUSH_DELAY_MS);
  }

  /** After `close`, the id under which the game last played is saved. */
  savedAs(id: string): string | undefined {
    return answersTo(this.#current, id) ? this.#current?.id : undefined;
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
    for (const kept of this.#pending.keys()) if (kept.id === id) this.#pending.delete(kept);
    if (this.#current?.id === id) {
      this.#unlock();
      this.#current = undefined;
    }
  }

  /** The last try before exit. If it fails too, the game is put somewhere else and that is said. */
  async close(): Promise<void> {
    const current = this.#current;
    if (current && (await isLost(current))) this.#pending.set(current, 'unwritten');
    await this.#flush();
    clearTimeout(this.#timer);
    this.#unlock();
    const rescues = this.#unwritten().map(rescue);
    if (rescues.length === 0) return;
    throw new Failure(
      `The game could not be saved in ${printable(this.#folder.path)}: ${this.#trouble}.\n${rescues.join(' ')}`,
    );
  }

  /** A game that came from `open` is known by its setup, which is the very object that was read. */
  #keptFor(id: string, game: SavedGame): Kept {
    const opened = this.#opened?.game.record.setup === game.record.setup ? this.#opened : undefined;
    const known = [opened, this.#current].find((kept) => answersTo(kept, id));
    return known ?? { id, formerIds: [], game, journal: new Journal(this.#folder.fileOf(id)) };
  }

  #write(kept: Kept): void {
    const isDue = (): boolean =>
      this.#pending.get(kept) === 'unwritten' || !kept.journal.isUpToDate(kept.game);
    try {
      if (kept === this.#current && !holdLock(this.#folder.path, kept.id)) this.#goOnInCopy(kept);
      if (!isDue()) return;
      if (!kept.journal.isIntact() && existsSync(kept.journal.file)) this.#goOnInCopy(kept);
      kept.journal.write(kept.game);
      this.#pending.set(kept, 'unflushed');
      if (this.#unwritten().length === 0) this.#report(undefined);
    } catch (error) {
      // A folder that takes no lock is no trouble to a game that is only being looked at.
      if (isDue()) this.#fail(kept, error);
    }
  }

  #unwritten(): Kept[] {
    return [...this.#pending].flatMap(([kept, state]) => (state === 'unwritten' ? [kept] : []));
  }

  #goOnInCopy(kept: Kept): void {
    const [from, to] = [kept.id, freshId(kept.game)];
    if (kept === this.#current) {
      holdLock(this.#folder.path, to);
      this.#unlock();
    }
    kept.id = to;
    kept.formerIds.push(from);
    kept.game = { ...kept.game, copyOf: kept.game.copyOf ?? from };
    kept.journal = new Journal(this.#folder.fileOf(to));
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
    for (const kept of this.#unwritten()) this.#write(kept);
    for (const kept of [...this.#pending.keys()]) {
      if (this.#pending.get(kept) !== 'unflushed') continue;
      const { game } = kept;
      try {
        await kept.journal.flushToDisk();
        if (kept.game === game) this.#pending.delete(kept);
      } catch (error) {
        this.#fail(kept, error);
      }
    }
    if (this.#unwritten().length > 0) this.#flushIn(RETRY_MS);
  }

  #fail(kept: Kept, error: unknown): void {
    this.#pending.set(kept, 'unwritten');
    this.#report(causeOf(error));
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

function answersTo(kept: Kept | undefined, id: string): boolean {
  return kept !== undefined && (kept.id === id || kept.formerIds.includes(id));
}

function freshId({ record }: SavedGame): string {
  return saveIdFrom(record.kind, randomUUID());
}

/** Whether a game's file has gone, or lacks some of its moves. One that was played on elsewhere has them all. */
async function isLost({ game, journal }: Kept): Promise<boolean> {
  const [, isIntact] = attempt(() => journal.isIntact());
  if (isIntact) return false;
  const { loadSave } = await import('./read-save');
  const saved = unlessRefused(() => loadSave(journal.file).record.moves);
  const { moves, cursor } = game.record;
  // A move that has been through JSON has lost its undefined fields.
  const made: unknown = JSON.parse(JSON.stringify(moves.slice(0, cursor)));
  return !isEqual(saved?.slice(0, cursor), made);
}

function rescue({ id, game }: Kept): string {
  const file = join(tmpdir(), `${id}-${randomUUID().slice(0, 8)}.json`);
  try {
    new Journal(file).write(game);
    return `It is in ${printable(file)} instead, which "parlour-tui resume" can open.`;
  } catch {
    return 'Set PARLOUR_HOME to a folder that can be written.';
  }
}
