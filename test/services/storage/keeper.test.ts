import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SaveFolder } from '../../../source/services/storage/saves/folder';
import { writeSave } from '../../../source/services/storage/saves/format';
import { SaveKeeper } from '../../../source/services/storage/saves/keeper';
import { loadSave } from '../../../source/services/storage/saves/read-save';
import { readSeries } from '../../../source/services/storage/saves/series';
import type { SavedGame } from '../../../source/state/core/tasks';
import { withMove } from '../../../source/state/core/history';
import { fixture, scratchFolder } from '../../support/folders';
import { aNight } from '../../support/nights';
import { betterSeed, refereeing } from '../../support/tournaments';

const called = (record, ball) => withMove(record, { type: 'call', ball });
const ballsOf = ({ moves, cursor }) => moves.slice(0, cursor).map(({ ball }) => ball);
const ignore = () => {};

function aFolder() {
  const home = scratchFolder();
  const folder = new SaveFolder(() => home);
  mkdirSync(folder.path);
  const put = (id: string, game: SavedGame, savedAt: string) =>
    writeFileSync(folder.fileOf(id), writeSave(game, new Date(savedAt)));
  const ids = async () => (await folder.list()).map(({ id }) => id);
  return { folder, put, ids };
}

// Keepers in one process cannot see each other's locks, just as on two machines.
test('however two machines take turns in one folder, each ends with its own moves saved', async () => {
  const anyStep = fc.tuple(fc.nat(1), fc.constantFrom('call', 'call', 'call', 'open', 'delete'));
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 20, size: 'max' }), async (steps) => {
      const { folder, put } = aFolder();
      put('night', { record: called(aNight(), 75) }, '2020-01-01');
      const hosts = [];
      for (const keeper of [new SaveKeeper(folder), new SaveKeeper(folder)]) {
        hosts.push({ keeper, record: (await keeper.open('night')).record });
        keeper.save('night', { record: hosts.at(-1).record }, ignore);
      }
      for (const [index, [who, step]] of steps.entries()) {
        const host = hosts[who];
        if (step === 'delete') rmSync(folder.path, { recursive: true, force: true });
        else if (step === 'call') host.record = called(host.record, index + 1);
        else if (existsSync(folder.fileOf('night'))) {
          host.record = (await host.keeper.open('night')).record;
        }
        host.keeper.save('night', { record: host.record }, ignore);
      }
      for (const { keeper } of hosts) await keeper.close();
      for (const { keeper, record } of hosts) {
        const saved = loadSave(folder.fileOf(keeper.savedAs('night'))).record;
        expect(ballsOf(saved).slice(0, record.cursor)).toEqual(ballsOf(record));
      }
    }),
    { numRuns: 30 },
  );
});

test('a game that was played on elsewhere is not copied by quitting here', async () => {
  const { folder, ids } = aFolder();
  const [here, there] = [new SaveKeeper(folder), new SaveKeeper(folder)];
  here.save('night', { record: called(aNight(), 1) }, ignore);
  there.save('night', { record: called((await there.open('night')).record, 2) }, ignore);
  await there.close();
  await here.close();
  expect(await ids()).toEqual(['night']);
  expect(ballsOf(loadSave(folder.fileOf('night')).record)).toEqual([1, 2]);
});

test('looking at moves made elsewhere gives no right to replace them', async () => {
  const { folder } = aFolder();
  const [here, there] = [new SaveKeeper(folder), new SaveKeeper(folder)];
  const record = called(aNight(), 1);
  here.save('night', { record }, ignore);
  there.save('night', { record: called((await there.open('night')).record, 2) }, ignore);
  await here.open('night');
  here.save('night', { record: called(record, 3) }, ignore);
  await Promise.all([here.close(), there.close()]);
  expect(ballsOf(loadSave(folder.fileOf('night')).record)).toEqual([1, 2]);
  expect(loadSave(folder.fileOf(here.savedAs('night')))).toMatchObject({ copyOf: 'night' });
});

test('a save that is put back with the same bytes is still ours', async () => {
  const { folder, ids } = aFolder();
  const keeper = new SaveKeeper(folder);
  const record = called(aNight(), 1);
  keeper.save('night', { record }, ignore);
  const bytes = readFileSync(folder.fileOf('night'));
  rmSync(folder.fileOf('night'));
  writeFileSync(folder.fileOf('night'), bytes);
  keeper.save('night', { record: called(record, 2) }, ignore);
  await keeper.close();
  expect(await ids()).toEqual(['night']);
});

test('only the game being played is locked, and one that is deleted stays deleted', async () => {
  const { folder } = aFolder();
  const keeper = new SaveKeeper(folder);
  for (const id of ['a', 'b']) keeper.save(id, { record: aNight() }, ignore);
  expect(readdirSync(folder.path)).toEqual(['a.json', `b.${process.pid}.lock`, 'b.json']);
  await keeper.delete('b');
  await keeper.close();
  expect(readdirSync(folder.path)).toEqual(['a.json']);
});

test.each(['saves-v1/night.json', 'saves-v2/night-ninety.json'])(
  '%s becomes version 4, whole, at its first change',
  async (save) => {
    const { folder } = aFolder();
    cpSync(fixture(save), folder.fileOf('old'));
    const keeper = new SaveKeeper(folder);
    const { record } = await keeper.open('old');
    const undone = { ...record, cursor: record.cursor - 1 };
    keeper.save('old', { record: undone }, ignore);
    await keeper.close();
    expect(loadSave(folder.fileOf('old'))).toMatchObject({ version: 4, record: undone });
  },
);

test('a version 2 save is listed from its two ends alone', async () => {
  const { folder } = aFolder();
  const lines = readFileSync(fixture('saves-v2/night-ninety.json'), 'utf8').split('\n');
  writeFileSync(folder.fileOf('old'), lines.with(1, 'never read').join('\n'));
  expect(await folder.list()).toMatchObject([{ progress: 'Game 2 · call 1 of 90' }]);
});

test('a date in the future does not make a save the last played', async () => {
  const { folder, put, ids } = aFolder();
  const dates = { real: '2020', 'copied-in': '2019', 'wrong-clock': '2200' };
  for (const [id, written] of Object.entries(dates)) {
    put(id, { record: aNight() }, id === 'real' ? written : '2200');
    utimesSync(folder.fileOf(id), new Date(written), new Date(written));
  }
  expect(await ids()).toEqual(['real', 'copied-in', 'wrong-clock']);
});

test('a game that was finished in a copy is not offered again, and its title counts once', async () => {
  const { folder, put } = aFolder();
  const { record } = refereeing({ names: ['Ann', 'Bob', 'Cy', 'Di'] }).playOn(betterSeed);
  put('cup', { record: { ...record, cursor: 1 } }, '2020');
  put('copy', { record, copyOf: 'cup' }, '2021');
  expect(await folder.unfinished()).toBeUndefined();
  expect((await readSeries(folder, 'paper, scissors, rock')).standings[0]).toMatchObject({
    name: 'Ann',
    titles: 1,
    points: 10,
  });
});

test('the room is told of a claim that is checked first thing in a save from 1.0', async () => {
  const { folder } = aFolder();
  cpSync(fixture('saves-v1/night.json'), folder.fileOf('night'));
  const keeper = new SaveKeeper(folder);
  const { record } = await keeper.open('night');
  keeper.save('night', { record, showing: { card: 7 } }, ignore);
  await keeper.close();
  expect(loadSave(folder.fileOf('night')).showing).toEqual({ card: 7 });
});
