import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Options for Node that load a script into the program first, which may replace parts of `fs`. */
export function preloading(folder: string, script: string) {
  const file = join(folder, '.preload.cjs');
  writeFileSync(
    file,
    `const fs = require('node:fs');\n${script}\nrequire('node:module').syncBuiltinESMExports();`,
  );
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}

/** No write takes more than seven bytes. */
export const SHORT_WRITES = `
  const { writeSync } = fs;
  fs.writeSync = (file, bytes, offset = 0, ...rest) =>
    Buffer.isBuffer(bytes) ? writeSync(file, bytes, offset, Math.min(7, bytes.length - offset)) : writeSync(file, bytes, offset, ...rest);`;

/** While a file called "full" is in the working folder, a write takes seven bytes and the next fails. */
export const FULL_DISK = `
  const { writeSync } = fs;
  fs.writeSync = (file, bytes, offset = 0, ...rest) => {
    if (!Buffer.isBuffer(bytes) || file === 2 || !fs.existsSync('full')) return writeSync(file, bytes, offset, ...rest);
    if (offset > 0) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
    return writeSync(file, bytes, 0, 7);
  };`;

/** The process dies at the very moment that it would first show this text. */
export const killedOnShowing = (text: string) => `
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (frame, ...rest) =>
    String(frame).includes(${JSON.stringify(text)}) ? process.kill(process.pid, 'SIGKILL') : write(frame, ...rest);`;
