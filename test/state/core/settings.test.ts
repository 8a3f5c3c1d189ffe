import { compact, mapValues } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { NOTHING_REMEMBERED } from '../../../source/state/core/remembered';
import { resolveFlags, resolveForm } from '../../../source/state/core/settings';
import { FORM_SETTINGS } from '../../../source/state/setup/form-settings';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';

const typed = (texts: object) => mapValues(texts, (text) => ({ text }));
const inSetUp = (draft: object) => resolveForm(FORM_SETTINGS.tournament, draft, NOTHING_REMEMBERED);
const onCommandLine = (draft: object) =>
  resolveFlags(FORM_SETTINGS.tournament, draft, NOTHING_REMEMBERED);

describe('a setting that does not fit the format', () => {
  const draft = typed({ rounds: '3' });

  test('is refused on the command line, with the formats that it goes with', () => {
    expect(() => onCommandLine(draft)).toThrow(
      '--rounds does not fit --format knockout, which has no choice of rounds. It goes with swiss.',
    );
  });

  test('waits in set-up until it fits again', () => {
    expect(inSetUp(draft)).toMatchObject({ settings: { rounds: undefined }, refusals: [] });
    expect(inSetUp({ ...draft, format: { value: 'swiss' } }).settings.rounds).toBe(3);
  });
});

test('a row that is wrong is named, and has its default so that the preview goes on', () => {
  const { settings, refusals } = inSetUp(typed({ bestOf: '2' }));
  expect([settings.bestOf, refusals.map(({ key }) => key)]).toEqual([1, ['bestOf']]);
});

test("what set-up suggests is not the command line's default", () => {
  expect([
    resolveForm(FORM_SETTINGS.odds, {}, NOTHING_REMEMBERED).settings.cards,
    resolveFlags(FORM_SETTINGS.odds, {}, NOTHING_REMEMBERED).cards,
  ]).toEqual([30, 1]);
});

test.each(['tournament', 'bingo', 'night', 'cards', 'odds'])(
  'every flag in the table of %s is in its --help',
  (form) => {
    const help = newMachine().run(`${form === 'night' ? 'host' : form} --help`).stdout;
    const flags = compact(Object.values(FORM_SETTINGS[form]).map(({ flag }) => flag));
    expect(flags.length).toBeGreaterThan(5);
    expect(flags.filter((flag) => !help.includes(flag))).toEqual([]);
  },
);

test('a check of several settings is shown beside the row that can mend it', async () => {
  const app = await openApp();
  await app.press('2');
  await app.goTo('Wins per game');
  await app.type('99');
  await app.press('up');
  expect(app.text).toMatch(/Wins per game +99[^]*5 cards cannot make that many wins/);
  await app.start();
  expect(app.text).toMatch(/❯ Wins per game[^]*5 cards cannot make that many wins/);
});
