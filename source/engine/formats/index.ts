import type { FormatOption, FormatRules } from './format';
import type { FormatName, TournamentSetup } from './moves';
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

export function formatOf(setup: Pick<TournamentSetup, 'format'>): FormatRules {
  return FORMATS[setup.format];
}

export function takes(setup: Pick<TournamentSetup, 'format'>, option: FormatOption): boolean {
  return formatOf(setup).options.includes(option);
}
