#!/usr/bin/env node
import Module from 'node:module';
import { cannotPrint, exitWith, reportError } from './commands/output';
import { canDrawFullScreen } from './terminal/capabilities';
import { codeOf } from './text/system-errors';

// Node 22 and later can keep the compiled code from one start to the next.
(Module as { enableCompileCache?: () => void }).enableCompileCache?.();

// A reader that has seen enough, such as `head`, is no error. Windows may call that EOF.
process.stdout.on('error', (error) => {
  if (!process.stdout.isTTY) {
    process.exit(['EPIPE', 'EOF'].includes(codeOf(error)) ? 0 : reportError(cannotPrint(error)));
  }
});
process.stderr.on('error', () => undefined);

// Past `ulimit -f`, a write should fail and be reported. Ink would make this signal fatal.
process.on('SIGXFSZ', () => undefined);

/** With no arguments there is nothing to parse, so the menu does not wait for the parser to load. */
async function run(argv: readonly string[]): Promise<number> {
  return argv.length === 2 && canDrawFullScreen()
    ? (await import('./commands/full-screen')).openFullScreen({})
    : (await import('./commands/program')).runProgram(argv);
}

exitWith(await run(process.argv).catch(reportError));
