import { memoize } from 'es-toolkit';
import { Pack } from '../../engine/bingo/pack';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Variant, VariantSpec, Word, WordCard } from '../../engine/bingo/variant';
import { variantOf, variantWithBalls } from '../../engine/bingo/variants/variant-of';
import { largestCardFor, WORD_CARD_SIZES, wordSpec } from '../../engine/bingo/variants/words';
import { quoted } from '../../text/clean';
import { refuse, unlessRefused } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { counted } from '../../text/numbers';
import { printedPack } from '../core/remembered';
import { attributeErrorTo, type Settings, yesOrNo } from '../core/settings';
import { builtInWords, WORD_LISTS } from '../lists/built-in-words';

/** The kind of bingo, which the tables of every bingo game and of printed cards share. */
export type KindSettings = {
  kind: 75 | 90 | 'words';
  words: readonly Word[] | undefined;
  size: number | undefined;
  hasFree: boolean;
};

/** A pack's code says its kind, so those rows give way to it. */
type WithPack = KindSettings & { pack?: string | undefined };

const KINDS = [75, 90, 'words'] as const;
const KIND_LABELS = { 75: '75-ball', 90: '90-ball', words: 'Words' };

export function kindOfPack(code: string | undefined): KindSettings['kind'] | undefined {
  const kind = code === undefined ? undefined : readPackCode(code).kind;
  return kind && ('balls' in kind ? kind.balls : 'words');
}

function wordCardOfPack(code: string | undefined): WordCard | undefined {
  const kind = code === undefined ? undefined : readPackCode(code).kind;
  return kind && 'size' in kind ? kind : undefined;
}

function saidByPack({ pack }: WithPack): string | undefined {
  const [kind, card] = [kindOfPack(pack), wordCardOfPack(pack)];
  const title = card
    ? `${card.size}×${card.size} cards of words, with ${card.hasFree ? 'a' : 'no'} free centre`
    : `${kind}-ball`;
  return pack && `does not fit pack ${pack}, which is for ${title}. Its code says so.`;
}

const whyNoWordCard = (settings: WithPack): string | false =>
  saidByPack(settings) ?? (!settings.words && 'is for cards of words, so it needs --words.');

export const KIND_SETTINGS: Settings<KindSettings, WithPack> = {
  kind: {
    flag: '--balls <75|90>',
    help: 'American or British bingo (default: 75).',
    label: 'Kind',
    hint: 'American 75-ball, British 90-ball and tambola, or your own words.',
    usual: (settings) => kindOfPack(settings.pack) ?? (settings.words ? 'words' : 75),
    suggested: () => 75,
    whyNot: saidByPack,
    choices: KINDS.map((value) => ({ value, label: KIND_LABELS[value] })),
    read: (text) =>
      KINDS.find((kind) => kind === Number(text)) ??
      refuse(`--balls is 75 or 90, not ${quoted(text)}.`),
  },
  words: {
    flag: '--words <file>',
    help: `Your own words, or ${Object.keys(WORD_LISTS).join(', ')}.`,
    label: 'Words',
    hint: 'Enter opens your lists, to type, paste or load one.',
    usual: ({ pack }, remembered) => printedPack(remembered, pack)?.words,
    suggested: (_, remembered) =>
      remembered.packs[0]?.words ?? remembered.wordLists.at(-1)?.words ?? builtInWords()[0]?.words,
    shownIf: ({ kind, pack }, remembered) =>
      kind === 'words' && !printedPack(remembered, pack)?.words,
    choices: (_, { wordLists }) =>
      [...wordLists, ...builtInWords()].map(({ name, words }) => ({
        value: words,
        label: `${name} (${words.length})`,
      })),
    write: (words = []) => counted(words.length, 'word'),
  },
  size: {
    flag: '--size <n>',
    help: 'The side of a card of words (default: the largest that fits).',
    label: 'Card',
    hint: 'A smaller card makes a shorter game.',
    usual: ({ pack }) => wordCardOfPack(pack)?.size,
    suggested: ({ words = [], hasFree }) => largestCardFor(words.length, hasFree),
    whyNot: whyNoWordCard,
    choices: WORD_CARD_SIZES.map((value) => ({ value, label: `${value}×${value}` })),
  },
  hasFree: {
    flag: '--no-free',
    help: 'No free centre on a card of words.',
    label: 'Free centre',
    hint: 'The middle spot starts marked, on a card that has one.',
    isExtra: true,
    usual: ({ pack }) => wordCardOfPack(pack)?.hasFree ?? true,
    whyNot: whyNoWordCard,
    choices: yesOrNo(),
  },
};

export const PACK_CODE = {
  flag: '--pack <code>',
  usual: undefined,
  read: (text: string) => readPackCode(text).code,
};

// Both are slow to make for a long list, and set-up asks for them in every frame.
const wordPacks = memoizeWeakly((words: readonly Word[]) =>
  memoize((code: string) => new Pack(code, words)),
);
const wordVariants = memoizeWeakly((words: readonly Word[]) =>
  memoize(({ size, hasFree }: KindSettings) => variantOf(wordSpec(words, size, hasFree)), {
    getCacheKey: ({ size, hasFree }) => `${size} ${hasFree}`,
  }),
);

/** Refuses words that the pack was not printed from. */
export function packFor({ pack, words }: Pick<WithPack, 'pack' | 'words'>): Pack | undefined {
  if (pack === undefined) return undefined;
  return words ? wordPacks(words)(pack) : new Pack(pack);
}

/** Refuses a card that the list is too short for. */
export function variantFor(settings: WithPack): Variant {
  const { kind, words, pack } = settings;
  if (words && kind !== 'words' && !pack) refuse('--balls cannot be used with --words.');
  return (
    attributeErrorTo(settings, 'words', () => packFor(settings))?.variant ??
    (words
      ? attributeErrorTo(settings, 'size', () => wordVariants(words)(settings))
      : variantWithBalls(kind))
  );
}

/** The variant for previews and defaults, which go on showing something until the settings are put right. */
export function likelyVariant(settings: WithPack): Variant {
  return unlessRefused(() => variantFor(settings)) ?? variantWithBalls();
}

export function kindSettingsOf(spec: VariantSpec | undefined): KindSettings {
  return spec && 'words' in spec
    ? { kind: 'words', ...spec }
    : { kind: spec?.balls ?? 75, words: undefined, size: undefined, hasFree: true };
}
