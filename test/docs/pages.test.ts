import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/plain/night/commands';
import { newMachine } from '../support/cli';
import { onLinux } from '../support/platform';
import { CLI, Terminal } from '../support/terminal';

const PAGES = [
  'readme.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(page, 'utf8');
const commandsOn = (page: string) =>
  [...read(page).matchAll(/^.*\bnpx parlour-tui\b.*$/gm)]
    .map(([line]) => line)
    .filter((line) => !line.includes('`'));

onLinux.each(PAGES.filter((page) => commandsOn(page).length > 0))(
  'on Linux, every command shown in %s runs',
  async (page) => {
    const { home } = newMachine();
    for (const [, name, content] of read(page).matchAll(/^```\w+ title="(.+)"\n([^]*?)^```/gm))
      writeFileSync(join(home, name), content);

    for (const line of commandsOn(page)) {
      const script = line.replace('npx parlour-tui', `exec "${process.execPath}" "${CLI}"`);
      const terminal = new Terminal(['-c', script], { home, command: ['sh'] });
      // Whatever waits for the user is quit, once it has come up.
      terminal.on(
        'change',
        () =>
          /^ Parlour|Type help for the other/m.test(terminal.text) &&
          terminal.removeAllListeners('change') &&
          terminal.quit(),
      );
      expect(await terminal.exited, `${line}\n${terminal.text}`).toBe(0);
    }
  },
);

test('every link leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(links).toContain('docs/keys.md');
  expect(links.filter((target) => !existsSync(target))).toEqual([]);
});

test('every option and every typed command of a night is in the manual', () => {
  const { run } = newMachine();
  const commands = [
    ...run('--help')
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}(?!help|parlour)([a-z]+)/gm),
  ].map(([, name]) => name);
  const options = commands.flatMap((name) =>
    run(`${name} --help`).stdout.match(/--[a-z][a-z-]+/g)!,
  );
  expect(commands).toHaveLength(12);
  expect(options.filter((option) => !read('docs/command-line.md').includes(`\`${option}`))).toEqual(
    [],
  );
  expect(
    COMMANDS.filter(({ usage }) => !read('docs/bingo-night.md').includes(`\`${usage}\``)),
  ).toEqual([]);
});
