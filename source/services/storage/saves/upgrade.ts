// The one step that gives a save of versions 1 to 3 today's shape. Nothing else knows of older releases.

import { isEqual, isPlainObject } from 'es-toolkit';
import * as v from 'valibot';
import { wordsOf } from '../../../engine/bingo/variants/variant-of';
import type { FormatName, Rules, TieBreakName } from '../../../engine/formats/moves';
import { builtInLanguageOf } from '../../../state/lists/built-in-words';
import { variantSpec } from './schemas/bingo';

type Fields = Record<string, unknown>;

/** The rules of parlour-tui 1.0 and 1.1, whose setups have no `rulesVersion`. */
const FIRST_RULES: Rules = {
  withdrawalCosts: 'games',
  unplayedRounds: 'nothing',
  longRuns: 'allowed',
  stillLevel: 'go-on',
  scored: 'every-figure',
};

/** The rules of parlour-tui 1.2, whose setups have `rulesVersion` 2. */
const SECOND_RULES: Rules = {
  withdrawalCosts: 'place',
  unplayedRounds: 'own-points',
  longRuns: 'allowed',
  stillLevel: 'start-again',
  scored: 'points',
};

/** The tie-breaks of a setup that names none, by its format. */
const FIRST_TIE_BREAKS: Partial<Record<FormatName, readonly TieBreakName[]>> = {
  'round-robin': ['head-to-head', 'difference', 'score'],
  groups: ['head-to-head', 'difference', 'score'],
  swiss: ['median-buchholz', 'head-to-head'],
};

/** The tie-breaks of the sports whose rules have changed since 1.2. */
const SECOND_TIE_BREAKS: Record<string, string[]> = {
  chess: ['buchholz', 'sonneborn-berger', 'head-to-head'],
  'table-tennis': ['head-to-head', 'sets', 'difference'],
};

function hasSportsRules({ sport, points, tieBreaks }: Fields): boolean {
  return (
    isEqual(points, [1, 0.5, 0]) && isEqual(tieBreaks, SECOND_TIE_BREAKS[String(sport)] ?? null)
  );
}

/** An older save's fields in today's shape. They have not been checked yet, so anything unexpected is left for the schema. */
export function upgraded(save: Fields): Fields {
  const { kind, setup } = save;
  if (!isPlainObject(setup)) return save;
  if (kind === 'tournament') return { ...save, setup: tournamentSetup(setup) };
  return kind === 'night' ? { ...save, setup: nightSetup(setup) } : save;
}

function tournamentSetup(stored: Fields): Fields {
  const { rulesVersion, human, tables, format = 'knockout', ...setup } = stored;
  const tieBreaks = FIRST_TIE_BREAKS[format as FormatName];
  return {
    ...(human !== undefined && { humans: [human] }),
    ...(tieBreaks && { tieBreaks }),
    ...(tables !== undefined && { venueTables: tables }),
    ...setup,
    format,
    ...(hasSportsRules(setup) && { followsSport: true }),
    rules: rulesVersion === undefined ? FIRST_RULES : SECOND_RULES,
  };
}

/** A night with a built-in list of words is given that list's language, if it has none. */
function nightSetup(setup: Fields): Fields {
  const { success, output } = v.safeParse(variantSpec, setup.variant);
  const language = success && builtInLanguageOf(wordsOf(output));
  return language ? { language, ...setup } : setup;
}
