import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { GameKind } from '../../state/record';
import type { SaveSummary } from '../../state/tasks';
import { printable, quoted } from '../../text/clean';
import { Failure, refuse } from '../../text/input-error';
import { causeOf, codeOf } from '../../text/system-errors';
import { dataFolder, typedPath } from '../paths';
import { glanceAt, summariseWhole } from './summary';

const EXTENSION = '.json';

type Entry = ReturnType<typeof glanceAt> & { id: string };

/** Finds and lists the saves, without replaying any. Nothing here writes. */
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

  /** The last played first. One that cannot be read is listed with the reason. */
  list(): Promise<SaveSummary[]> {
    return Promise.all(this.#entries().map((entry) => this.#summarise(entry)));
  }

  /** The last played first. A copy does not stand in for its original. */
  async *candidates(which: 'any' | 'unfinished'): AsyncGenerator<SaveSummary, undefined> {
    for (const entry of this.#entries().filter(({ finished }) => which === 'any' || !finished)) {
      const save = await this.#summarise(entry);
      if (which === 'any' || save.problem !== undefined) yield save;
      else if (!save.finished && !(save.copyOf && existsSync(this.fileOf(save.copyOf)))) yield save;
    }
  }

  /** The game that the menu offers to continue. */
  async unfinished(): Promise<SaveSummary | undefined> {
    for await (const save of this.candidates('unfinished')) {
      if (save.problem === undefined) return save;
    }
    return undefined;
  }

  /** The file of the latest game of some kinds that is not a copy. */
  lastPlayed(kinds: readonly GameKind[]): string | undefined {
    const entry = this.#entries().find(
      ({ summary }) => summary && kinds.includes(summary.kind) && !summary.copyOf,
    );
    return entry && this.fileOf(entry.id);
  }

  /** `id` is absent for a file outside this folder. */
  locate(idOrPath: string): { id: string | undefined; file: string } {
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
    return this.#fileNames()
      .filter(
        (name) => name.endsWith(EXTENSION) && !name.startsWith('.') && name === printable(name),
      )
      .map((name) => ({ id: basename(name, EXTENSION), ...glanceAt(join(this.path, name)) }))
      .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  }

  #fileNames(): string[] {
    const { path } = this;
    try {
      return readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
        entry.isFile() || entry.isSymbolicLink() ? [entry.name] : [],
      );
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
