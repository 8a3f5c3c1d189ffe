import { dataFolder } from '../services/home';
import { Memory } from '../services/memory';
import { SaveFolder } from '../services/saves/folder';
import { SaveKeeper } from '../services/saves/keeper';
import { type GameRecord, isFinished } from '../state/record';
import { refuse } from '../text/input-error';
import type { Flags } from './flags';

export type Storage = { folder: SaveFolder; keeper: SaveKeeper; memory: Memory };

export function openStorage({ save }: Flags): Storage {
  const folder = new SaveFolder(dataFolder());
  return { folder, keeper: new SaveKeeper(folder), memory: new Memory(dataFolder(), !save) };
}

/** The save that was named, or else the last played, with a warning about any later one that cannot be opened. */
export function chooseSave(
  { folder }: Storage,
  named: string | undefined,
  which: 'any' | 'unfinished',
): { id: string; warning: string | undefined } {
  if (named !== undefined) return { id: named, warning: undefined };
  const { save, damaged } = folder.latest(which);
  const warning = damaged[0] && `${damaged[0].id} cannot be opened. ${damaged[0].problem}`;
  if (!save) {
    refuse(
      warning ??
        `There is no ${which === 'any' ? 'saved' : 'unfinished'} game. "parlour-tui saves" lists the saved games.`,
    );
  }
  return { id: save.id, warning: warning && `${warning} This is the game before it.` };
}

export function howToGoOn({ keeper }: Storage, id: string, record: GameRecord): string[] {
  const savedAs = keeper.savedAs(id);
  return savedAs === undefined || isFinished(record)
    ? []
    : [`Saved. To go on: parlour-tui resume ${savedAs}`];
}
