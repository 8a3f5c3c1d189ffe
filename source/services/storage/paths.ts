import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable, quoted } from '../../text/clean';
import { Failure, refuse } from '../../text/input-error';

const IS_WINDOWS = process.platform === 'win32';
const DRIVE = /^([a-z]):[\\/]/i;
const MOST_CHOICES = 12;

function homeFolder(): string {
  try {
    return homedir();
  } catch {
    throw new Failure('There is no home folder. Set PARLOUR_HOME to a folder for the saved games.');
  }
}

export function dataFolder(): string {
  const { PARLOUR_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (PARLOUR_HOME) return resolve(PARLOUR_HOME);
  if (process.platform === 'darwin') {
    return join(homeFolder(), 'Library/Application Support/parlour-tui');
  }
  return IS_WINDOWS
    ? resolve(LOCALAPPDATA || join(homeFolder(), 'AppData/Local'), 'parlour-tui/Data')
    : resolve(XDG_DATA_HOME || join(homeFolder(), '.local/share'), 'parlour-tui');
}

/** A path as it was typed, pasted or dropped: quoted, escaped, from `~`, on a drive or as a URL. */
export function typedPath(text: string, folder = '.'): string {
  const inFolder = (path: string): string => (folder === '.' ? path : resolve(folder, path));
  if (text.trim() === '') refuse('Type the name of a file.');
  return existsSync(inFolder(text)) ? inFolder(text) : inFolder(unquotedPath(text));
}

function unquotedPath(text: string): string {
  // PowerShell puts "& " before a dropped path.
  const [, quote, inside] = /^(?:& )?(['"“‘])(.*)['"”’]$/.exec(text.trim()) ?? [];
  const bare = inside?.replaceAll("'\\''", "'") ?? text.trim();
  if (/^file:\//i.test(bare)) return fromUrl(bare);
  if (DRIVE.test(bare)) return onDrive(bare);
  const unescaped = IS_WINDOWS || quote ? bare : bare.replace(/\\(\W)/g, '$1');
  return unescaped.replace(/^~(?=$|[/\\])/, homeFolder);
}

function fromUrl(url: string): string {
  try {
    return onDrive(fileURLToPath(url).replace(/^\/(?=[a-z]:)/i, ''));
  } catch {
    return refuse(`${quoted(url)} is not the address of a file on this computer.`);
  }
}

/** Linux under Windows has each drive in /mnt. */
function onDrive(path: string): string {
  const mount = `/mnt/${DRIVE.exec(path)?.[1]?.toLowerCase()}/`;
  return !IS_WINDOWS && existsSync(mount) ? path.replace(DRIVE, mount).replaceAll('\\', '/') : path;
}

/** A typed path that must not be a pipe or a device, since reading one could wait for ever, with the screen frozen. */
export function ordinaryFile(typed: string, folder?: string): string {
  const path = typedPath(typed === '-' ? './-' : typed, folder);
  return !existsSync(path) || statSync(path).isFile()
    ? path
    : refuse(`${printable(path)} is not an ordinary file.`);
}

/** Tab completion: the path extended as far as its matches agree, and the matches if there are several. */
export function completePath(typed: string): { text: string; choices: string[] } {
  const path = typed === '' ? '' : unquotedPath(typed.replace(/^['"](?!.*['"]$)/, ''));
  const cut = Math.max(path.lastIndexOf('/'), IS_WINDOWS ? path.lastIndexOf('\\') : -1) + 1;
  const [folder, start] = [path.slice(0, cut), path.slice(cut)];
  const names = namesIn(folder || '.').filter(
    (name) => start.startsWith('.') || !name.startsWith('.'),
  );
  const exact = names.filter((name) => name.startsWith(start));
  const matches =
    exact.length > 0
      ? exact
      : names.filter((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const letters = [...(matches[0] ?? '')];
  while (!matches.every((name) => name.startsWith(letters.join('')))) letters.pop();
  const shared = letters.join('');
  return {
    text: shared.length >= start.length ? folder + shared : typed,
    choices: matches.length > 1 ? matches.slice(0, MOST_CHOICES) : [],
  };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''))
      .filter((name) => name === printable(name));
  } catch {
    return [];
  }
}
