import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { aboutGame, type GameRecord, isFinished, progressOf } from '../../state/record';
import type { SaveSummary } from '../../state/tasks';
import { printable, quoted } from '../../text/clean';
import { Failure, InputError, refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { causeOf, codeOf, readBytes } from '../files';
import { decodeText } from '../text-file';
import { HEAD_BYTES, peek, readSave } from './format';

type Entry = { id: string; savedAt: Date; seemsFinished: boolean };

const EXTENSION = '.json';

/** Reads the saves. Nothing here writes. */
export class SaveFolder {
  readonly path: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'saves');
  }

  fileOf(id: string): string {
    return join(this.path, id + EXTENSION);
  }

  /** The last played first. One that cannot be opened is listed with the reason. */
  list(): SaveSummary[] {
    return this.#entries().map((entry) => this.#summarise(entry));
  }

  /** The last played, and any later ones that had to be passed over. */
  latest(which: 'any' | 'unfinished'): { save: SaveSummary | undefined; damaged: SaveSummary[] } {
    const damaged: SaveSummary[] = [];
    for (const entry of this.#entries().filter(
      ({ seemsFinished }) => which === 'any' || !seemsFinished,
    )) {
      const save = this.#summarise(entry);
      if (save.problem !== undefined) damaged.push(save);
      else if (which === 'any' || !save.isFinished) return { save, damaged };
    }
    return { save: undefined, damaged };
  }

  /** `id` is absent for a file outside this folder. */
  locate(idOrPath: string): { id: string | undefined; file: string } {
    const id = basename(idOrPath, EXTENSION);
    const file = this.fileOf(id);
    const isId = dirname(idOrPath) === '.' && (idOrPath === id || !existsSync(idOrPath));
    if (
      existsSync(file) &&
      (isId || (existsSync(idOrPath) && realpathSync(idOrPath) === realpathSync(file)))
    ) {
      return { id: printable(id), file };
    }
    if (!existsSync(idOrPath)) {
      refuse(
        `There is no saved game or file called ${quoted(idOrPath)}. "parlour-tui saves" lists them.`,
      );
    }
    return { id: undefined, file: idOrPath };
  }

  #entries(): Entry[] {
    return this.#fileNames()
      .filter(
        (name) => name.endsWith(EXTENSION) && !name.startsWith('.') && name === printable(name),
      )
      .map((name) => this.#entry(basename(name, EXTENSION)))
      .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  }

  #fileNames(): string[] {
    try {
      return readdirSync(this.path, { withFileTypes: true }).flatMap((entry) =>
        entry.isFile() || entry.isSymbolicLink() ? [entry.name] : [],
      );
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
      throw new Failure(`The saves in ${printable(this.path)} cannot be read: ${causeOf(error)}.`);
    }
  }

  #entry(id: string): Entry {
    try {
      const head = Buffer.alloc(HEAD_BYTES);
      const file = openSync(this.fileOf(id), 'r');
      readSync(file, head);
      closeSync(file);
      const { savedAt, seemsFinished } = peek(head.toString());
      return { id, savedAt: savedAt ?? statSync(this.fileOf(id)).mtime, seemsFinished };
    } catch {
      // Reading it whole will give the reason.
      return { id, savedAt: new Date(0), seemsFinished: false };
    }
  }

  #summarise({ id, savedAt }: Entry): SaveSummary {
    const local = new Date(savedAt.getTime() - savedAt.getTimezoneOffset() * 60_000);
    const entry = {
      id,
      savedAt: savedAt.toJSON(),
      playedAt: (local.toJSON() ?? '').slice(0, 16).replace('T', ' '),
    };
    try {
      const record = readRecord(this.fileOf(id));
      return {
        ...entry,
        kind: record.kind,
        progress: progressOf(record),
        about: aboutGame(record),
        isFinished: isFinished(record),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...entry, problem: error.message };
    }
  }
}

function readRecord(file: string): GameRecord {
  return readSave(decodeText(readBytes(file, LIMITS.saveFileBytes)));
}

/** A refusal names the file. */
export function loadSave(file: string): GameRecord {
  return within(printable(file), () => readRecord(file));
}
