#!/usr/bin/env node
import { CommanderError } from 'commander';
import Module from 'node:module';
import { cannotPrint, exitWith, reportError } from './commands/output';
import { runProgram } from './commands/program';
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

try {
  exitWith(await runProgram(process.argv));
} catch (error) {
  exitWith(error instanceof CommanderError ? error.exitCode && 2 : reportError(error));
}
