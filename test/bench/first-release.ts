import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { once } from 'es-toolkit';
import { newHome } from './measure';

/** Version 1.0.0, which is the yardstick. */
const FIRST_RELEASE = '4a4ce32';

function buildFirstRelease() {
  const folder = newHome();
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: Infinity }),
  });
  execFileSync('npm', ['ci', '--silent'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}

/** The path of its program. */
export const firstRelease = once(() => process.env.FIRST_RELEASE ?? buildFirstRelease());
