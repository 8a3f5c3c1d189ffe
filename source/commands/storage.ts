import { Memory } from '../services/memory';
import { SaveFolder } from '../services/saves/folder';
import { SaveKeeper } from '../services/saves/keeper';
import type { OpenedSave } from '../state/app/tasks';
import { isFinished } from '../state/games/games';
import type { GameRecord } from '../state/games/record';
import { InputError, refuse } from '../text/input-error';
import type { Flags } from './options';
import { COMMAND } from './output';

export type Storage = { folder: SaveFolder; keeper: SaveKeeper; memory: Memory };

export function openStorage({ noSave = false }: Flags): Storage {
  const folder = new SaveFolder();
  return { folder, keeper: new SaveKeeper(folder), memory: new Memory(noSave) };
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
  return [`Saved${savedAs === id ? '' : ' in a copy'}. To go on: ${COMMAND} resume ${savedAs}`];
}
