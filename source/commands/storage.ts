import { once } from 'es-toolkit';
import { Memory } from '../services/storage/memory';
import { SaveFolder } from '../services/storage/saves/folder';
import { SaveKeeper } from '../services/storage/saves/keeper';
import type { GameRecord } from '../state/core/records';
import type { Remembered } from '../state/core/remembered';
import type { OpenedSave } from '../state/core/tasks';
import { isFinished } from '../state/games/games';
import { InputError, refuse } from '../text/input-error';
import type { Flags } from './options';
import { commandToType, remarked } from './output';

/**
 * The saves and the remembered files. `remembered` reads what is remembered, once, and says what is
 * wrong with any of its files.
 */
export type Storage = {
  folder: SaveFolder;
  keeper: SaveKeeper;
  memory: Memory;
  remembered: () => Remembered;
};

export function openStorage({ noSave = false }: Flags): Storage {
  const folder = new SaveFolder();
  const memory = new Memory(noSave);
  const remembered = once(() =>
    remarked({ content: memory.remembered(), notes: memory.takeNotes() }),
  );
  return { folder, keeper: new SaveKeeper(folder), memory, remembered };
}

/** The save that was named, or else the last played, with a note about any later one that cannot be opened. */
export async function openChosenSave(
  { folder, keeper }: Storage,
  named: string | undefined,
  which: 'any' | 'unfinished',
): Promise<OpenedSave> {
  if (named !== undefined) return keeper.open(named);
  let warning: string | undefined;
  for await (const { id, problem } of folder.candidates(which)) {
    try {
      const game = problem === undefined ? await keeper.open(id) : refuse(problem);
      return warning === undefined
        ? game
        : { ...game, note: `${warning} This is the game before it.` };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warning ??= `${id} cannot be opened. ${error.message}`;
    }
  }
  return refuse(
    warning ??
      `There is no ${which === 'any' ? 'saved' : 'unfinished'} game. "parlour-tui saves" lists the saved games.`,
  );
}

/** What to say at exit, once the keeper has closed. */
export function howToGoOn({ keeper }: Storage, id: string, record: GameRecord): string[] {
  const savedAs = keeper.savedAs(id);
  if (savedAs === undefined) return [];
  if (isFinished(record)) return savedAs === id ? [] : [`Saved in a copy, ${savedAs}.`];
  return [
    `Saved${savedAs === id ? '' : ' in a copy'}. To go on: ${commandToType()} resume ${savedAs}`,
  ];
}
