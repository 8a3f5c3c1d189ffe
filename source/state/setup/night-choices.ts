import { memoize, sumBy } from 'es-toolkit';
import { Pack } from '../../engine/bingo/pack';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Pattern, Variant, Word } from '../../engine/bingo/variant';
import { readRanges } from '../../engine/night/card-ranges';
import type { Programme } from '../../engine/night/moves';
import type { OddsQuestion } from '../../engine/odds/exact';
import { unlessRefused } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { type AppState, screenNamed } from '../app-state';
import type { PrintedPack } from '../app/tasks';
import { recordOf } from '../games/session';
import { plainProgramme } from '../night/record';
import { nightView, type NightView } from '../night/view';
import { kindOfPack, USUAL_KIND, variantChosen, wordsChosen } from './kind-fields';
import { patternsNamed } from './known-patterns';
import { readCardCount } from './odds';
import type { Values } from './screens';

// What the night's set-up has chosen so far, which its programme and its picker need as well.

/** Stands in for the size of the room until the host says which cards are in play. */
const TYPICAL_ROOM = 30;

/** The kind follows the pack, and until the host says otherwise that is the one printed last. */
export function nightValues(state: AppState, values: Values): Values {
  const kind =
    (values.cards !== 'shop' && kindOfPack(values.pack)) ||
    (values.kind ?? kindOfPack(state.packs[0]?.code) ?? USUAL_KIND);
  const printed = state.packs.find(({ code }) => kindOfPack(code) === kind);
  const cards = values.cards ?? (printed ? 'pack' : 'shop');
  return {
    ...values,
    kind,
    cards,
    pack: cards === 'pack' ? values.pack?.trim() || (printed?.code ?? '') : '',
  };
}

export function printedPack(state: AppState, code: string | undefined): PrintedPack | undefined {
  const wanted = unlessRefused(() => readPackCode(code ?? '').code);
  return state.packs.find((pack) => pack.code === wanted);
}

const packsOf = memoizeWeakly((words: readonly Word[]) =>
  memoize((code: string) => new Pack(code, words)),
);

export function packChosen(state: AppState, values: Values, code: string): Pack {
  return kindOfPack(code) === 'words'
    ? packsOf(printedPack(state, code)?.words ?? wordsChosen(state, values))(code)
    : new Pack(code);
}

function nightIfOpen(state: AppState): NightView | undefined {
  return state.screens.some(({ name }) => name === 'night')
    ? nightView(recordOf(state, 'night'))
    : undefined;
}

/** The kind of bingo that is being set up, or else played. */
export function variantInHand(state: AppState): Variant {
  const night = nightIfOpen(state);
  if (night) return night.variant;
  const { form, values } = screenNamed(state, 'form');
  return form === 'night' ? nightVariant(state, values) : variantChosen(state, values);
}

export function nightVariant(state: AppState, given: Values): Variant {
  const values = nightValues(state, given);
  return (
    unlessRefused(() => packChosen(state, values, values.pack!).variant) ??
    variantChosen(state, values)
  );
}

/** What the expected calls are worked out for, given the patterns that share a game. */
export function questionInHand(
  state: AppState,
  pattern: Pattern,
  game: readonly Pattern[] = [pattern],
): OddsQuestion {
  const variant = variantInHand(state);
  const night = nightIfOpen(state);
  const { form, values } = night
    ? { form: 'night', values: {} as Values }
    : screenNamed(state, 'form');
  const typed = unlessRefused(() => readRanges(values.inPlay ?? ''));
  const inPlay = night
    ? night.inPlay
    : (typed ?? printedPack(state, nightValues(state, values).pack)?.cards);
  const counted =
    form === 'night'
      ? inPlay && sumBy(inPlay, ([first, last]) => last - first + 1)
      : unlessRefused(() => readCardCount(values.cards ?? ''));
  const skips = night ? recordOf(state, 'night').setup.skipsUnused : values.skip === 'yes';
  return {
    variant,
    pattern,
    cards: counted ?? TYPICAL_ROOM,
    balls: skips ? variant.ballsFor?.(game.flatMap(({ masks }) => masks)) : undefined,
  };
}

/** A plan is kept for the kind of bingo that it was made for. */
export function plannedProgramme(state: AppState, variant: Variant): Programme | undefined {
  return state.programme?.[0]![0]!.pattern.card === variant.card ? state.programme : undefined;
}

/** The plan, or else the chosen pattern in every game that the books have a card for. */
export function programmeChosen(state: AppState, given: Values): Programme {
  const values = nightValues(state, given);
  const variant = nightVariant(state, given);
  const games = unlessRefused(() => readPackCode(values.pack!).games) ?? 1;
  return (
    plannedProgramme(state, variant) ??
    plainProgramme(patternsNamed(state, variant, values.pattern), games)
  );
}
