// What particular terminals cannot do, and what is drawn there instead.

import { RESET } from '../text/width';

/** The parts of `process` that tell one terminal from another. */
type Host = { platform: string; env: NodeJS.ProcessEnv; versions: { node: string } };

/** The classic Windows console has no font fallback, and its fonts lack these. Each stand-in is as wide. */
const CONSOLE_STAND_INS = new Map(
  '╭┌ ╮┐ ╰└ ╯┘ ━─ ┄· ┆¦ ❯> ▸> ◂< ★* ✓√ ✗× ▁_ ▂_ ▃▄ ▅▄ ▆█ ▇█ ▟█'
    .split(' ')
    .map((pair) => [...pair] as [string, string]),
);

function forClassicConsole(line: string): string {
  return line.replace(/[\u2500-\u27bf]/g, (drawn) => CONSOLE_STAND_INS.get(drawn) ?? drawn);
}

const [INVERSE_ON, INVERSE_OFF] = ['\x1b[7m', '\x1b[27m'];

/**
 * Terminal.app leaves a stripe between rows of blocks, but fills the whole cell of a space in reverse.
 * The compositor ends every style with a reset.
 */
function withSolidBlocks(line: string): string {
  return line.replace(/█+/g, (blocks: string, at: number) => {
    const isInverse = line.lastIndexOf(INVERSE_ON, at) > line.lastIndexOf(RESET, at);
    const spaces = ' '.repeat(blocks.length);
    return isInverse ? INVERSE_OFF + spaces + INVERSE_ON : INVERSE_ON + spaces + INVERSE_OFF;
  });
}

/** Turns a row of the screen into one that this terminal can draw. */
export function adapterFor({ platform, env }: Host): (line: string) => string {
  if (env.TERM_PROGRAM === 'Apple_Terminal') return withSolidBlocks;
  // Windows Terminal, and the terminals inside editors, each set one of these.
  const isClassicConsole = platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM;
  return isClassicConsole ? forClassicConsole : (line) => line;
}

/** Whether Node passes clicks on. On Windows it does not before 22.17 and 24.2. */
export function passesOnClicks({ platform, versions }: Host): boolean {
  const [major = 0, minor = 0] = versions.node.split('.').map(Number);
  return (
    platform !== 'win32' ||
    major > 24 ||
    (major === 24 && minor >= 2) ||
    (major === 22 && minor >= 17)
  );
}
