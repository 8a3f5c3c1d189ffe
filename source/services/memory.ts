import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { mergeRanges } from '../engine/bingo/card-ranges';
import type { Programme } from '../engine/bingo/night-moves';
import type { Entrant } from '../state/app-state';
import type { CardsJob } from '../state/cards-job';
import type { PrintedPack } from '../state/tasks';
import { LIMITS } from '../text/limits';
import { cardRanges, name, packCode, programme } from './saves/schema';

const ENTRANTS = v.pipe(
  v.array(v.object({ name, absent: v.boolean() })),
  v.maxLength(LIMITS.tournamentPlayers),
);
const PACKS = v.array(v.object({ code: packCode, cards: cardRanges }));
const PROGRAMME = v.pipe(
  programme,
  v.check((games) => games.length > 0 && games.every(({ length }) => length > 0)),
);
const MOST_PACKS = 20;

/** The last list of names, a planned night and the packs that were printed. They are conveniences, so trouble with them stops nothing. */
export class Memory {
  readonly #folder: string;
  readonly #isReadOnly: boolean;

  constructor(folder: string, isReadOnly: boolean) {
    this.#folder = folder;
    this.#isReadOnly = isReadOnly;
  }

  entrants(): Entrant[] {
    return this.#read('entrants', ENTRANTS) ?? [];
  }

  rememberEntrants(entrants: readonly Entrant[]): void {
    this.#write('entrants', entrants);
  }

  programme(): Programme | undefined {
    return this.#read('programme', PROGRAMME);
  }

  rememberProgramme(planned: Programme = []): void {
    this.#write('programme', planned);
  }

  /** The latest first. */
  packs(): PrintedPack[] {
    return this.#read('packs', PACKS) ?? [];
  }

  rememberPack({ pack: code, first, count }: CardsJob): PrintedPack[] {
    const known = this.packs();
    const before = known.find((pack) => pack.code === code)?.cards ?? [];
    const packs = [
      { code, cards: mergeRanges([...before, [first, first + count - 1]]) },
      ...known.filter((pack) => pack.code !== code),
    ];
    this.#write('packs', packs.slice(0, MOST_PACKS));
    return packs;
  }

  #read<T>(subject: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    try {
      const stored: unknown = JSON.parse(
        readFileSync(join(this.#folder, `${subject}.json`), 'utf8'),
      );
      return v.parse(v.object({ version: v.literal(1), items: schema }), stored).items;
    } catch {
      return undefined;
    }
  }

  #write(subject: string, items: readonly unknown[]): void {
    if (this.#isReadOnly) return;
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileAtomic.sync(
        join(this.#folder, `${subject}.json`),
        JSON.stringify({ version: 1, items }),
      );
    } catch {
      // Saving a game into the same folder fails too, and that is reported.
    }
  }
}
