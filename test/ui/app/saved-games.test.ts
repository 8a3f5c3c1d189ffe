import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app';
import { fixture, scratchFolder } from '../../support/folders';

function homeWith(save: string) {
  const home = scratchFolder();
  cpSync(fixture(`saves-v1/${save}.json`), join(home, 'saves', `${save}.json`));
  return home;
}

test('the menu offers to continue, and the game goes on with its undo history', async () => {
  const app = await openApp();
  await app.press('2 enter space*3 u esc');
  expect(app.text).toMatch(/❯ +Continue +Bingo · Game 1 of 10 · ball 2/);
  await app.close();

  const again = await openApp({ home: app.home });
  await again.press('6 enter U');
  expect(again.text).toContain('ball 3 ');
});

test('a finished game opens on its results, and stepping through it writes nothing', async () => {
  const home = homeWith('tournament-finished');
  const app = await openApp({ home });
  await app.press('6 enter');
  expect(app.text).toContain('★ Champion: Mabel ★');
  await app.press('R');
  expect(app.text).toMatch(/Replay +Round 1 of 4 · game 1 of 8/);
  await app.press('space*2 u g');
  expect(app.text).toContain('Champion: Mabel');
  await app.close();
  expect(readdirSync(join(home, 'saves'))).toEqual(['tournament-finished.json']);
  expect(readFileSync(join(home, 'saves/tournament-finished.json'))).toEqual(
    readFileSync(fixture('saves-v1/tournament-finished.json')),
  );
});

test('a night that was finished too early can be opened again', async () => {
  const app = await openApp({ home: homeWith('night-finished') });
  await app.press('6 enter g u R space');
  expect(app.text).toContain('Game 2 · call 0 of 75');
});

test('a damaged save is named with its reason, hides no other, and is deleted only after a yes', async () => {
  const home = homeWith('bingo');
  writeFileSync(
    join(home, 'saves/broken.json'),
    '{"format":"parlour-tui","version":1,"savedAt":"2999-01-01T00:00:00Z","ki',
  );
  const app = await openApp({ home });
  await app.press('6');
  expect(app.text).toMatch(/Cannot be opened: It is cut short[^]*Bingo · Game/);
  await app.press('x n');
  expect(readdirSync(join(home, 'saves'))).toHaveLength(2);
  await app.press('x y');
  expect(readdirSync(join(home, 'saves'))).toEqual(['bingo.json']);
});
