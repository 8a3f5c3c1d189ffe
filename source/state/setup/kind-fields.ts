import { memoize } from 'es-toolkit';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Variant, Word } from '../../engine/bingo/variant';
import {
  NUMBERED_VARIANTS,
  variantOf,
  variantWithBalls,
} from '../../engine/bingo/variants/variant-of';
import { WORD_CARD_SIZES, wordSpec } from '../../engine/bingo/variants/words';
import { unlessRefused } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { counted } from '../../text/numbers';
import { type AppState, ask } from '../app-state';
import { WORD_LISTS } from '../bingo/word-lists';
import { type Field, yesOrNo } from './form';
import type { Values } from './screens';

const kindOf = ({ balls }: Variant): string => String(balls.length);

export const USUAL_KIND = kindOf(variantWithBalls());
const KINDS = [
  ...NUMBERED_VARIANTS.map((variant) => ({ value: kindOf(variant), label: variant.title })),
  { value: 'words', label: 'Words' },
];
export const OWN_WORDS = 'own';

const specsOf = memoizeWeakly((list: readonly Word[]) =>
  memoize((card: string) => wordSpec(list, parseInt(card) || undefined, !card.endsWith('no'))),
);

export function wordsChosen(state: AppState, values: Values): readonly Word[] {
  return (
    (values.words === OWN_WORDS && state.ownWords) ||
    (WORD_LISTS[values.words ?? ''] ?? WORD_LISTS['times-tables']!).words()
  );
}

/** Refuses a card that the list is too short for. */
export function readVariant(state: AppState, values: Values): Variant {
  return values.kind === 'words'
    ? variantOf(specsOf(wordsChosen(state, values))(`${values.size} ${values.free}`))
    : variantWithBalls(values.kind);
}

/** For previews, which go on showing something until the form is put right. */
export function variantChosen(state: AppState, values: Values): Variant {
  return unlessRefused(() => readVariant(state, values)) ?? variantWithBalls();
}

/** The rows that choose a variant. */
export function valuesFor(variant: Variant): Values {
  const { spec } = variant;
  if (!spec || 'balls' in spec) return { kind: kindOf(variant) };
  return {
    kind: 'words',
    words: OWN_WORDS,
    size: String(spec.size),
    free: spec.hasFree ? 'yes' : 'no',
  };
}

export function kindOfPack(code: string | undefined): string | undefined {
  const kind = unlessRefused(() => readPackCode(code ?? '').kind);
  return kind && ('balls' in kind ? String(kind.balls) : 'words');
}

/** `isCardKnown` leaves out what a pack's code says already. */
export function kindFields(state: AppState, values: Values, isCardKnown = false): Field[] {
  const kind: Field = {
    id: 'kind',
    kind: 'choice',
    label: 'Kind',
    hint: 'American 75-ball, British 90-ball and tambola, or your own words.',
    fallback: values.kind ?? USUAL_KIND,
    options: KINDS,
  };
  if (values.kind !== 'words') return [kind];

  const lists = Object.entries(WORD_LISTS).map(([value, { title }]) => ({ value, label: title }));
  const own = state.ownWords
    ? [{ value: OWN_WORDS, label: `Yours: ${counted(state.ownWords.length, 'word')}` }]
    : [];
  const { rows } = variantChosen(state, values);
  const card: Field[] = [
    {
      id: 'size',
      kind: 'choice',
      label: 'Card',
      hint: 'A smaller card makes a shorter game.',
      fallback: String(rows),
      options: WORD_CARD_SIZES.map((size) => ({ value: String(size), label: `${size}×${size}` })),
    },
    ...(rows % 2 === 1
      ? [
          yesOrNo('free', 'Free centre', 'The middle spot starts marked.', {
            fallback: 'yes',
            isExtra: true,
          }),
        ]
      : []),
  ];
  return [
    kind,
    {
      id: 'words',
      kind: 'choice',
      label: 'Words',
      hint: 'Try one of these, or give your own below.',
      fallback: 'times-tables',
      options: [...lists, ...own],
    },
    {
      id: 'ownWords',
      kind: 'button',
      label: '',
      caption: 'Use your own words…',
      hint: 'Type them, paste them or read a file.',
      press: (current) =>
        ask(current, {
          question:
            'Type or paste the words with commas between, as word = clue if they have clues. Or give the name of a file.',
          isPath: true,
          takesList: true,
          answer: { screen: 'form', type: 'read-words' },
        }),
    },
    ...(values.words === OWN_WORDS ? changingField(state.ownWords) : []),
    ...(isCardKnown ? [] : card),
  ];
}

export function writeWord({ word, clue }: Word): string {
  return clue === undefined ? word : `${word} = ${clue}`;
}

/** Only for a list that reads back the same from one line. */
function changingField(words: readonly Word[] | undefined): Field[] {
  const isSafe = ({ word, clue }: Word): boolean =>
    !/[;"=]|: | [-–—] /.test(word) &&
    !/[;"]/.test(clue ?? '') &&
    (clue === undefined) === (words![0]!.clue === undefined);
  if (!words?.every(isSafe)) return [];
  const press = (state: AppState): AppState =>
    ask(state, {
      question: 'Change the words, with semicolons between.',
      value: words.map(writeWord).join('; '),
      answer: { screen: 'form', type: 'read-words' },
    });
  return [
    {
      id: 'changeWords',
      kind: 'button',
      label: '',
      caption: 'Change these words…',
      hint: 'Add one, or mend its spelling.',
      press,
    },
  ];
}
