import { typedPath } from '../services/paths';
import type { Reading } from '../services/reading/list-file';
import { refuse, Unclear } from '../text/input-error';
import { describeAsOneName, describeNamesakes, splitNames } from '../text/names';
import { remark } from './output';

export type NameFlags = { players?: string; roster?: string; column?: string; encoding?: string };

/** The names from `--players` or `--roster`, if either is given. */
export async function givenNames(flags: NameFlags): Promise<string[] | undefined> {
  const { players, roster, column } = flags;
  if (roster !== undefined) {
    const { readRosterFile } = await import('../services/roster/roster');
    return told(readRosterFile(typedPath(roster), flags));
  }
  if (column !== undefined) {
    refuse('--column chooses a column of the roster, so it needs --roster.');
  }
  if (players === undefined) return undefined;
  const names = splitNames(players);
  remark(describeAsOneName(names), ...describeNamesakes(names));
  return names;
}

/** Passes a reader's notes on, and turns its questions into advice. */
export async function told<T>(reading: Promise<Reading<T>>): Promise<T[]> {
  try {
    const { items, notes } = await reading;
    remark(...notes);
    return items;
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    return refuse(`${error.message}\nChoose one with --column, by its number or its heading.`);
  }
}
