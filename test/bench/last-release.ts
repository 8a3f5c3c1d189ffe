import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { once } from 'es-toolkit';
import { newHome } from './measure';

/** Version 1.2.0, which is the yardstick. */
const LAST_RELEASE = 'f3329df';

function buildLastRelease() {
  const folder = newHome();
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', LAST_RELEASE], { maxBuffer: Infinity }),
  });
  execFileSync('npm', ['ci', '--silent'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}

/** The path of its program. */
export const lastRelease = once(() => process.env.LAST_RELEASE ?? buildLastRelease());
