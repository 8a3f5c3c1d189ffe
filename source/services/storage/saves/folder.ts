import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, orderBy } from 'es-toolkit';
import type { GameKind } from '../../../state/core/records';
import type { SaveSummary } from '../../../state/core/tasks';
import { printable, quoted } from '../../../text/clean';
import { Failure, refuse } from '../../../text/input-error';
import { causeOf, codeOf } from '../../../text/system-errors';
import { dataFolder, typedPath } from '../paths';
import { liveIds } from './lock';
import { skimSave, summariseWhole, type Skim } from './summary';

const EXTENSION = '.json';

/** The clocks of two machines that share a folder may differ by this much. */
const CLOCK_SLACK_MS = 10 * 60_000;

type Entry = Skim & { id: string };

/** A save's id and file. `id` is absent for a file outside the folder of saves. */
export type SavePlace = { id: string | undefined; file: string };

/**
 * Finds and lists the saves, without replaying any. Every list has the games that are being played
 * first, and then the last played. Nothing here writes.
 */
export class SaveFolder {
  readonly #dataFolder: () => string;

  constructor(folder = dataFolder) {
    this.#dataFolder = folder;
  }

  get path(): string {
    return join(this.#dataFolder(), 'saves');
  }

  fileOf(id: string): string {
    return join(this.path, id + EXTENSION);
  }

  /** A save that cannot be read is listed with the reason. */
  list(): Promise<SaveSummary[]> {
    return Promise.all(this.#entries().map((entry) => this.#summarise(entry)));
  }

  /** The saves that a command might mean, best first. A game counts as finished if a later copy of it is. */
  async *candidates(which: 'any' | 'unfinished'): AsyncGenerator<SaveSummary, undefined> {
    const finished = new Set<string>();
    for (const entry of this.#entries()) {
      if (which === 'unfinished' && entry.finished) finished.add(originalOf(entry));
      if (finished.has(originalOf(entry))) continue;
      const save = await this.#summarise(entry);
      if (which === 'any' || save.problem !== undefined || !save.finished) yield save;
    }
  }

  /** The game that the menu offers to continue. */
  async unfinished(): Promise<SaveSummary | undefined> {
    for await (const save of this.candidates('unfinished')) {
      if (save.problem === undefined) return save;
    }
    return undefined;
  }

  /** The files that may hold a game of some kinds. With an id, only that game and its copies. */
  filesToShow(kinds: readonly GameKind[], id: string | undefined): string[] {
    const entries = this.#entries();
    const original = id && originalOf(entries.find((entry) => entry.id === id) ?? { id });
    return entries
      .filter(({ summary }) => !summary || kinds.includes(summary.kind))
      .filter((entry) => original === undefined || originalOf(entry) === original)
      .map((entry) => this.fileOf(entry.id));
  }

  /** Finds a save from what the user typed: its id, or the path of a file. */
  locate(idOrPath: string): SavePlace {
    const path = typedPath(idOrPath);
    const id = basename(path, EXTENSION);
    const file = this.fileOf(id);
    const isId = dirname(path) === '.' && (path === id || !existsSync(path));
    if (
      existsSync(file) &&
      (isId || (existsSync(path) && realpathSync(path) === realpathSync(file)))
    ) {
      return { id: printable(id), file };
    }
    if (!existsSync(path)) {
      refuse(
        `There is no saved game or file called ${quoted(idOrPath)}. "parlour-tui saves" lists them.`,
      );
    }
    return { id: undefined, file: path };
  }

  #entries(): Entry[] {
    const live = liveIds(this.path);
    return orderBy(
      this.#ids()
        .map((id) => ({ id, ...skimSave(this.fileOf(id)) }))
        .map((entry) => ({ ...entry, time: this.#timePlayed(entry) })),
      [({ id }) => live.has(id), 'time', ({ savedAt }) => savedAt.getTime()],
      ['desc'],
    );
  }

  /** A date in the future came from a wrong clock, so the file's date is used. If that is too, the save goes last. */
  #timePlayed({ id, savedAt }: Entry): number {
    const latest = Date.now() + CLOCK_SLACK_MS;
    if (savedAt.getTime() <= latest) return savedAt.getTime();
    const [, written] = attempt(() => statSync(this.fileOf(id)).mtimeMs);
    return written !== null && written <= latest ? written : 0;
  }

  #ids(): string[] {
    const { path } = this;
    try {
      return readdirSync(path, { withFileTypes: true })
        .filter((entry) => entry.isFile() || entry.isSymbolicLink())
        .map(({ name }) => name)
        .filter((name) => name.endsWith(EXTENSION) && name[0] !== '.' && name === printable(name))
        .map((name) => basename(name, EXTENSION));
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
      throw new Failure(`The saves in ${printable(this.path)} cannot be read: ${causeOf(error)}.`);
    }
  }

  async #summarise({ id, savedAt, summary }: Entry): Promise<SaveSummary> {
    const local = new Date(savedAt.getTime() - savedAt.getTimezoneOffset() * 60_000);
    return {
      ...(summary ?? (await summariseWhole(this.fileOf(id)))),
      id,
      savedAt: savedAt.toJSON(),
      playedAt: (local.toJSON() ?? '').slice(0, 16).replace('T', ' '),
    };
  }
}

/** The id that a game and all of its copies have in common. */
export function originalOf({ id, summary }: Pick<Entry, 'id' | 'summary'>): string {
  return summary?.event ?? summary?.copyOf ?? id;
}
