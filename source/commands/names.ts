import { AmbiguousColumns } from '../services/roster/columns';
import { parseRoster } from '../services/roster/roster';
import { readTextFile } from '../services/text-file';
import { refuse } from '../text/input-error';
import { splitNames } from '../text/names';

export type NameFlags = { players?: string; roster?: string; column?: string };

/** The names from `--players` or `--roster`, if either is given. */
export function givenNames({ players, roster, column }: NameFlags): string[] | undefined {
  if (roster === undefined) {
    if (column !== undefined) {
      refuse('--column chooses a column of the roster, so it needs --roster.');
    }
    return players === undefined ? undefined : splitNames(players);
  }
  return readTextFile(roster, (text) => {
    try {
      return parseRoster(text, column);
    } catch (error) {
      if (error instanceof AmbiguousColumns) {
        refuse(`${error.message}\nChoose one with --column, by its number or its heading.`);
      }
      throw error;
    }
  });
}
