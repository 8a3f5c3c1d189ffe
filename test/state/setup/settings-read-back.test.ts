import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { FORMAT_NAMES, TIE_BREAK_NAMES } from '../../../source/engine/formats/moves';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { reducer } from '../../../source/state/reducer';
import { unlessRefused } from '../../../source/text/input-error';
import { stateWith } from '../../support/app';
import { aBingo, aTournament, numberedNames, settingsWith } from '../../support/games';
import { aNightOf, LONG_WORDS } from '../../support/nights';
import { newNight, NIGHT_SETTINGS } from '../../../source/state/night/settings';
import { kindSettingsOf } from '../../../source/state/bingo/kind-settings';

const some = (model: object) => fc.record(model, { requiredKeys: [] });
const upTo = (max: number, min = 1) => fc.integer({ min, max });
const title = fc.constantFrom('Friday', 'Tournament', 'Zoë’s cup');
const names = upTo(20, 2).map(numberedNames);
const anyVariant = fc.constantFrom(SEVENTY_FIVE, NINETY, LONG_WORDS);

const FORMAT_OPTIONS = {
  knockout: { bracket: fc.constantFrom('fixed', 'reseed'), thirdPlace: fc.boolean() },
  double: {},
  'round-robin': {
    points: fc.constant([3, 1, 0]),
    tieBreaks: fc.shuffledSubarray([...TIE_BREAK_NAMES], { minLength: 1 }),
  },
  groups: { groups: upTo(4), advance: upTo(2), thirdPlace: fc.boolean() },
  swiss: { rounds: upTo(4), points: fc.constant([2, 1, 0]) },
};

const anyTournament = fc.constantFrom(...FORMAT_NAMES).chain((format) =>
  fc
    .tuple(
      some({
        names,
        title,
        shuffle: fc.boolean(),
        bestOf: fc.constantFrom(1, 3, 7),
        ...FORMAT_OPTIONS[format],
      }),
      fc.oneof(
        some({ scores: fc.boolean(), venueTables: upTo(4) }).map((room) => ({
          ...room,
          referee: true,
        })),
        some({ opponents: fc.constantFrom('habits', 'adaptive') }),
        fc.constant({ referee: true, venueTables: 2, startTime: '09:30', minutes: 25 }),
        fc.constantFrom(['P1'], ['P1', 'P0']).map((humans) => ({ whoPlays: 'human', humans })),
      ),
    )
    .map(
      ([shape, who]) =>
        () =>
          aTournament({ format, ...shape, ...who }),
    ),
);

const anyBingo = fc
  .tuple(
    anyVariant,
    some({
      names,
      cardsEach: upTo(3),
      games: upTo(12),
      winsPerGame: upTo(3),
      human: fc.constantFrom('P1', 'Me'),
    }),
  )
  .map(
    ([{ spec }, options]) =>
      () =>
        aBingo({ variant: spec, ...options }),
  );

const anyNight = fc
  .tuple(
    anyVariant,
    fc.boolean(),
    some({
      title,
      cage: fc.boolean(),
      lastBall: fc.boolean(),
      secondsPerCall: upTo(20),
      skipsUnused: fc.boolean(),
      hasNicknames: fc.boolean(),
      inPlay: fc.constant([[2, 9]]),
      tickets: fc.constantFrom(1, 2, 3, 6),
    }),
    fc.constantFrom({}, { voice: true }, { voice: true, voiceStyles: ['slow'] }),
  )
  .map(([variant, hasPack, options, voice]) => () => {
    const {
      pack,
      programme: [stages],
    } = aNightOf(variant).setup;
    const programme = [stages.map((stage) => ({ ...stage, prize: '£5' }))];
    const chosen = {
      ...kindSettingsOf(variant.spec),
      pack: hasPack ? pack : undefined,
      programme,
      ...options,
      ...voice,
    };
    return newNight(settingsWith(NIGHT_SETTINGS, chosen), 'test');
  });

test.each([
  ['a tournament', anyTournament],
  ['bingo', anyBingo],
  ['a night', anyNight],
])('the settings of %s, read back from its save into set-up, give the same setup', (_, anyGame) => {
  fc.assert(
    fc.property(anyGame, (make) => {
      const record = unlessRefused(make);
      fc.pre(record !== undefined);
      const game = readSave(writeSave({ record }, new Date()));
      const form = reducer(stateWith(undefined), { type: 'set-up-again', game });
      const started = reducer({ ...form, chosenSeed: 'test' }, { screen: 'form', type: 'submit' });
      expect(started.session?.record.setup).toEqual(record.setup);
    }),
    { numRuns: 150 },
  );
});
