import type { FormatOption, FormatRules } from '../format';
import type { FormatName, PublicSetup, TieBreakName, TournamentSetup } from '../moves';
import { doubleRules } from './double';
import { groupsRules } from './groups';
import { knockoutRules } from './knockout';
import { roundRobinRules } from './round-robin';
import { swissRules } from './swiss';

export const FORMATS: Record<FormatName, FormatRules> = {
  knockout: knockoutRules,
  double: doubleRules,
  'round-robin': roundRobinRules,
  groups: groupsRules,
  swiss: swissRules,
};

export function formatNameOf({ format = 'knockout' }: Pick<TournamentSetup, 'format'>): FormatName {
  return format;
}

export function formatOf(setup: Pick<TournamentSetup, 'format'>): FormatRules {
  return FORMATS[formatNameOf(setup)];
}

export function takes(setup: Pick<TournamentSetup, 'format'>, option: FormatOption): boolean {
  return formatOf(setup).options.includes(option);
}

/** None, for a format without tables. A save from 1.1 names none, and has its format's usual ones. */
export function tieBreaksOf(setup: PublicSetup): readonly TieBreakName[] {
  return setup.tieBreaks ?? formatOf(setup).defaults?.(setup.entrants.length).tieBreaks ?? [];
}
