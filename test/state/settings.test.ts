import { compact, mapValues } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { NOTHING_KNOWN } from '../../source/state/setup/known';
import { resolveFlags, resolveForm } from '../../source/state/setup/settings';
import { TABLES } from '../../source/state/setup/tables';
import { openApp } from '../support/app';
import { newMachine } from '../support/cli';

const typed = (texts: object) => mapValues(texts, (text) => ({ text }));
const inSetUp = (draft: object) => resolveForm(TABLES.tournament, draft, NOTHING_KNOWN);
const onCommandLine = (draft: object) => resolveFlags(TABLES.tournament, draft, NOTHING_KNOWN);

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
  const known = { ...NOTHING_KNOWN, paper: 'letter' };
  expect([
    resolveForm(TABLES.cards, {}, known).settings.paper,
    resolveFlags(TABLES.cards, {}, known).paper,
  ]).toEqual(['letter', 'a4']);
});

test.each(['tournament', 'bingo', 'night', 'cards', 'odds'])(
  'every flag in the table of %s is in its --help',
  (form) => {
    const help = newMachine().run(`${form === 'night' ? 'host' : form} --help`).stdout;
    const flags = compact(Object.values(TABLES[form]).map(({ flag }) => flag));
    expect(flags.length).toBeGreaterThan(5);
    expect(flags.filter((flag) => !help.includes(flag))).toEqual([]);
  },
);

test('a check of several settings is shown beside the row that can mend it', async () => {
  const app = await openApp();
  await app.press('2');
  await app.goTo('Wins per game');
  await app.type('99');
  await app.press('up up enter');
  expect(app.text).toMatch(/❯ Wins per game[^]*5 cards cannot make that many wins/);
});
