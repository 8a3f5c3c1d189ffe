import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPattern } from '../../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { SaveFolder } from '../../../source/services/storage/saves/folder';
import { parseLine, writeSave } from '../../../source/services/storage/saves/format';
import { Journal } from '../../../source/services/storage/saves/journal';
import { loadSave, readSave } from '../../../source/services/storage/saves/read-save';
import { withMove } from '../../../source/state/core/history';
import { programmeChange } from '../../../source/state/night/record';
import { nightView } from '../../../source/state/night/view';
import { unlessRefused } from '../../../source/text/input-error';
import { readName } from '../../../source/text/names';
import { scratchFolder } from '../../support/folders';
import { aBingo, aTournament, playedOut } from '../../support/games';
import { aNight } from '../../support/nights';
import { anyPick, anyStart, keyFor, playing, pressed } from '../../support/random-play';

const opened = (file: string) => loadSave(file).record;

test('whatever is saved, after any keys, opens again as it stood', () => {
  const folder = scratchFolder();
  fc.assert(
    fc.property(anyStart, fc.array(anyPick, { maxLength: 60, size: 'max' }), (game, picks) => {
      const file = join(folder, 'game.json');
      let [current, journal] = [playing(game), new Journal(file)];
      picks.forEach((pick, index) => {
        const key = keyFor(pick, current.state);
        const before = current.state.session;
        current = pressed(current, key, index * 600);
        const { session } = current.state;
        if (!session || session === before) return;
        if (session.id !== before?.id) journal = new Journal(file);
        journal.write(session);
        expect(opened(file)).toEqual(session.record);
      });
    }),
    { numRuns: 40 },
  );
});

const anyName = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 70 }),
  fc.string({ unit: 'grapheme', maxLength: 70, size: 'max' }),
  fc.integer({ min: 950, max: 965 }).map((count) => `x${'\u0301'.repeat(count)}`),
  fc.integer({ min: 55, max: 61 }).map((count) => '👨‍👩‍👧'.repeat(count)),
);

test('any name that is taken, given twice, makes a save that opens', () => {
  fc.assert(
    fc.property(anyName, (typed) => {
      const name = unlessRefused(() => readName(typed));
      fc.pre(name !== undefined);
      for (const record of [
        aTournament({ names: [name, name] }),
        aBingo({ names: [name, name] }),
      ]) {
        expect(readSave(writeSave({ record }, new Date())).record).toEqual(record);
      }
    }),
    { numRuns: 300 },
  );
});

test('a save that is cut anywhere after its setup opens at a move that was made', () => {
  const record = playedOut(aBingo({ names: ['Zoë', '李雷'], games: 1 }), () => 'win');
  const bytes = Buffer.from(writeSave({ record }, new Date()));
  for (let length = bytes.indexOf('{"number"'); length < bytes.length; length++) {
    const text = bytes.toString('utf8', 0, length);
    const whole = text.split('\n').slice(2).filter(parseLine).length;
    expect(readSave(text).record.moves).toEqual(record.moves.slice(0, whole));
  }
});

test('a huge programme takes small edits for ever, and is refused a change that could not be saved', () => {
  const programmeOf = (prize: string) =>
    times(1000, () =>
      times(12, () => ({ pattern: findPattern('two-lines', SEVENTY_FIVE)!, prize })),
    );
  let record = aNight({ pack: undefined, inPlay: undefined, programme: programmeOf('') });
  const change = (programme) => (record = withMove(record, programmeChange(record, programme)));
  for (const game of range(8))
    change(nightView(record).programme.with(game, programmeOf('Tea')[0]));
  expect(() => range(5).forEach((round) => change(programmeOf(`Prize ${round}`)))).toThrow(
    'limit of 50 MB',
  );
  const file = join(scratchFolder(), 'night.json');
  new Journal(file).write({ record });
  expect(opened(file).cursor).toBe(10);
});

test('a file that undo has bloated is written afresh, and so is one that has gone', () => {
  const file = join(scratchFolder(), 'game.json');
  const record = playedOut(aBingo({ games: 1 }), () => 'win');
  const journal = new Journal(file);
  for (const step of range(15_000)) journal.write({ record: { ...record, cursor: step % 2 } });
  expect(statSync(file).size).toBeLessThan(1.1 * 2 ** 20);
  rmSync(file);
  journal.write({ record });
  expect(opened(file)).toEqual(record);
});

test('a change that replaces several saved moves is never appended, so it cannot be half made', () => {
  const file = join(scratchFolder(), 'game.json');
  const record = playedOut(aBingo({ games: 1 }), () => 'win');
  const journal = new Journal(file);
  journal.write({ record });
  journal.write({ record: structuredClone(record), secondsPerCall: 9 });
  expect(readFileSync(file, 'utf8').match(/"number":1,/g)).toHaveLength(1);
});

test('the list of saves takes their word for it, and replays nothing', async () => {
  const home = scratchFolder();
  const folder = new SaveFolder(() => home);
  const record = playedOut(aBingo({ games: 2 }), () => 'game');
  new Journal(folder.fileOf('odd')).write({
    record: { ...record, moves: record.moves.toReversed() },
  });
  expect(await folder.list()).toMatchObject([
    { id: 'odd', kind: 'bingo', progress: expect.stringContaining('Game 1') },
  ]);
  expect(() => loadSave(folder.fileOf('odd'))).toThrow('impossible game');
});
