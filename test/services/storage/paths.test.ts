import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { completePath, typedPath } from '../../../source/services/storage/paths';
import { parseProgramme } from '../../../source/services/readers/programme-file';
import { scratchFolder } from '../../support/folders';
import { onLinux } from '../../support/platform';

function folderWith(...names: string[]) {
  const folder = scratchFolder();
  for (const name of names) writeFileSync(join(folder, name), 'X...X\n.....\n.....\n.....\nX...X');
  return folder;
}

onLinux('on Linux, a path is understood however the terminal drops it, also in a programme', () => {
  const file = join(folderWith("Ann's kite.txt"), "Ann's kite.txt");
  for (const typed of [
    file,
    `"${file}"`,
    `& "${file}"`,
    `'${file.replace("'", "'\\''")}' `,
    file.replace(/[' ]/g, '\\$&'),
    pathToFileURL(file).href,
  ]) {
    expect(typedPath(typed)).toBe(file);
    expect(
      parseProgramme(`Game 1\n${typed}: Tea: hot`, { variant: SEVENTY_FIVE })[0],
    ).toMatchObject([{ pattern: { name: "Ann's kite" }, prize: 'Tea: hot' }]);
  }
});

test('the colon of a drive does not begin a prize', () => {
  expect(() => parseProgramme('C:\\bingo\\kite.txt: Tea', { variant: SEVENTY_FIVE })).toThrow(
    '"C:\\bingo\\kite.txt"',
  );
  expect(parseProgramme('x:/ a prize', { variant: SEVENTY_FIVE })[0][0].prize).toBe('/ a prize');
});

test('Tab completes as far as it can, and lists the choices', () => {
  const folder = folderWith('class 4A.csv', 'class 4B.csv', 'Office.csv');
  mkdirSync(join(folder, 'lists'));
  const complete = (start: string) => completePath(`${folder}/${start}`);
  expect(complete('cl')).toEqual({
    text: `${folder}/class 4`,
    choices: ['class 4A.csv', 'class 4B.csv'],
  });
  expect(['off', 'l', 'zz'].map((start) => complete(start).text)).toEqual(
    ['Office.csv', 'lists/', 'zz'].map((name) => `${folder}/${name}`),
  );
});
