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

test('the manual names every command, and only options that exist', () => {
  const { run } = newMachine();
  const commands = [
    ...run('--help')
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}(?!help|parlour)([a-z]+)/gm),
  ].map(([, name]) => name);
  const optionsIn = (text: string) => text.match(/(?<![\w-])--[a-z][a-z-]+/g) ?? [];
  const options = commands.flatMap((name) => optionsIn(run(`${name} --help`).stdout));
  const named = PAGES.flatMap((page) => optionsIn(read(page).replaceAll(/\bnpm [^`\n]*/g, '')));

  expect(commands).toHaveLength(12);
  expect(commands.filter((name) => !read('docs/command-line.md').includes(`\`${name}\``))).toEqual(
    [],
  );
  expect(named).toContain('--balls');
  expect(named.filter((option) => !options.includes(option))).toEqual([]);
});

test('the typed commands that the manual gives for a night exist', () => {
  const section = read('docs/bingo-night.md').split('## By typed lines')[1];
  const named = [...section.matchAll(/`([^`]+)`/g)].map(([, usage]) => usage);
  const usages = ['--plain', ...COMMANDS.map(({ usage }) => usage)];
  expect(named).toContain('check CARD');
  expect(named.filter((usage) => !usages.includes(usage))).toEqual([]);
});
