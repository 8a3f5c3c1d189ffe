import { isUtf8 } from 'node:buffer';
import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { printable } from '../../text/clean';
import { Failure } from '../../text/input-error';
import { causeOf } from '../../text/system-errors';
import { sleep } from './read-file';
import { parseLine } from './saves/format';
import { holdLock, releaseLock } from './saves/lock';
import { freeName, replaceFile } from './write-file';

const VERSION = 1;
const LOCK_TRIES = 100;
const LONGEST_PAUSE_MS = 40;

/** The folder of the remembered files, and a way to say what went wrong with one. */
export type Place = { folder: () => string; isReadOnly: boolean; tell: (note: string) => void };

/** What a file holds. It is not `isWhole` if it is missing or damaged, and has no `items` if it is missing. */
export type Stored<Item> = { items: Item[] | undefined; isWhole: boolean };

/** A file of remembered items. It is changed under a lock, and never written over while it is damaged. */
export class RememberedFile<Item> {
  readonly #subject: string;
  readonly #schema: v.GenericSchema<unknown, Item>;
  readonly #place: Place;

  constructor(subject: string, schema: v.GenericSchema<unknown, Item>, place: Place) {
    this.#subject = subject;
    this.#schema = schema;
    this.#place = place;
  }

  get #name(): string {
    return `${this.#subject}.json`;
  }

  get #path(): string {
    return join(this.#place.folder(), this.#name);
  }

  /** The items, or nothing if there is no file that can be read. A damaged file is set aside. */
  read(): Item[] | undefined {
    const [error, stored] = attempt(() => this.#load());
    if (!stored) {
      this.#place.tell(`${this.#name} cannot be read: ${causeOf(error)}.`);
    } else if (stored.items && !stored.isWhole) {
      if (this.#place.isReadOnly) this.#place.tell(`${this.#name} is damaged.`);
      else this.update(({ items = [] }) => items);
    }
    return stored?.items;
  }

  /** Changes the file as it is now, whoever wrote it last. Returns the items written, or nothing if none were. */
  update(change: (stored: Stored<Item>) => readonly Item[]): readonly Item[] | undefined {
    if (this.#place.isReadOnly) return undefined;
    try {
      return this.#locked(() => {
        const stored = this.#load();
        const items = change(stored);
        // The items are checked first, so that nothing is written that could not be read back.
        const text = JSON.stringify({ version: VERSION, items: this.asStored(items) });
        const aside = stored.items && !stored.isWhole && this.#setAside();
        replaceFile(this.#path, text);
        if (aside) {
          this.#place.tell(
            `${this.#name} was damaged. What could be read of it is kept, and the file is set aside as ${printable(aside)}.`,
          );
        }
        return items;
      });
    } catch (error) {
      this.#place.tell(`Not remembered, since ${this.#name} cannot be written: ${causeOf(error)}.`);
      return undefined;
    }
  }

  /** Items as they would be read back from the file. It throws if any could not be. */
  asStored(items: readonly Item[]): Item[] {
    const parsed = v.safeParse(v.array(this.#schema), JSON.parse(JSON.stringify(items)));
    if (!parsed.success) throw new Failure('it could not be read back');
    return parsed.output;
  }

  #load(): Stored<Item> {
    if (!existsSync(this.#path)) return { items: undefined, isWhole: false };
    const bytes = readFileSync(this.#path);
    const text = new TextDecoder().decode(bytes);
    const { version, items } = parseLine(text) ?? {};
    if (Number(version) > VERSION) {
      throw new Failure('it is from a newer parlour-tui, and is left as it is');
    }
    const parsed = v.safeParse(v.array(this.#schema), items);
    return parsed.success && version === VERSION && isUtf8(bytes)
      ? { items: parsed.output, isWhole: true }
      : { items: salvageItems(text, this.#schema), isWhole: false };
  }

  /** Copies the file to a name that is not taken, and returns that. */
  #setAside(): string {
    const aside = freeName(join(this.#place.folder(), `${this.#subject}-damaged.json`));
    replaceFile(aside, readFileSync(this.#path));
    return aside;
  }

  /**
   * Does some work under the lock. Two windows that ask for it at once may both be refused, so each
   * waits for a different time.
   */
  #locked<T>(work: () => T): T {
    const folder = this.#place.folder();
    for (let tries = 1; !holdLock(folder, this.#subject); tries++) {
      if (tries === LOCK_TRIES) throw new Failure('another window is writing it');
      sleep(randomInt(LONGEST_PAUSE_MS));
    }
    try {
      return work();
    } finally {
      releaseLock(folder, this.#subject);
    }
  }
}

/** The items that can still be read from the text of a damaged file, each without its damaged parts. */
function salvageItems<Item>(text: string, schema: v.GenericSchema<unknown, Item>): Item[] {
  const { items } = (parse(text) ?? {}) as { items?: unknown };
  return (Array.isArray(items) ? items : []).flatMap((item) => salvage(item, schema));
}

/** Removes whatever the schema refuses from a value, innermost first, until the rest fits or nothing is left. */
function salvage<Item>(value: unknown, schema: v.GenericSchema<unknown, Item>): Item[] {
  for (;;) {
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
    if (success) return [output];
    const damaged = issues[0].path?.findLast((step) => step.value !== undefined);
    if (!damaged) return [];
    if (Array.isArray(damaged.input)) damaged.input.splice(Number(damaged.key), 1);
    else Reflect.deleteProperty(damaged.input as object, String(damaged.key));
  }
}
