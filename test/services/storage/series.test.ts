import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { noop } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SaveFolder } from '../../../source/services/storage/saves/folder';
import { SaveKeeper } from '../../../source/services/storage/saves/keeper';
import { readSeries } from '../../../source/services/storage/saves/series';
import { scratchFolder } from '../../support/folders';
import { aTournament } from '../../support/games';
import { refereeing } from '../../support/tournaments';

const final = (names: string[], seed: string, winner: 0 | 1 | undefined) => {
  const start = aTournament({ names, referee: true, title: 'Friday' }, seed);
  const referee = refereeing({}, start);
  return (winner === undefined ? referee : referee.playOn(() => winner)).record;
};

async function saved(folder: SaveFolder, id: string, record) {
  const keeper = new SaveKeeper(folder);
  keeper.save(id, { record }, noop);
  await keeper.close();
}

function aFolder() {
  const home = scratchFolder();
  return { home, folder: new SaveFolder(() => home) };
}

test('events with one --seed each count, and the case of a name does not make another player', async () => {
  const { folder } = aFolder();
  await saved(folder, 'one', final(['Mick', 'Jo'], 'demo', 0));
  await saved(folder, 'two', final(['MICK', 'jo'], 'demo', 0));
  const { events, standings } = await readSeries(folder, 'friday');
  expect(events).toHaveLength(2);
  expect(standings.map(({ titles }) => titles)).toEqual([2, 0]);
});

test.each(['stick.json', 'saves/one - Copy.json'])(
  'a copy at %s that is finished counts once',
  async (path) => {
    const { home, folder } = aFolder();
    await saved(folder, 'one', final(['Mick', 'Jo'], 'demo', undefined));
    cpSync(folder.fileOf('one'), join(home, path));
    const keeper = new SaveKeeper(folder);
    const { id, record } = await keeper.open(join(home, path));
    keeper.save(id, { record: refereeing({}, record).playOn(() => 1).record }, noop);
    await keeper.close();
    expect(await readSeries(folder, 'Friday')).toMatchObject({
      events: [{}],
      standings: [{ name: 'Jo', titles: 1 }, { name: 'Mick' }],
    });
  },
);
