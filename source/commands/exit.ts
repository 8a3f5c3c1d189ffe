import { releaseDeadTerminal } from '../terminal/capabilities';
import { printable } from '../text/clean';
import { Failure, InputError, messageOf } from '../text/input-error';

/** One or two lines, with no stack trace. Returns the exit code. */
export function reportError(error: unknown): number {
  const isOurs = error instanceof InputError || error instanceof Failure;
  const isFromSystem = error instanceof Error && 'syscall' in error;
  const message =
    isOurs || isFromSystem
      ? messageOf(error)
      : `Internal error: ${messageOf(error).split('\n')[0]}\nA saved game opens again with "parlour-tui resume".`;
  process.stderr.write(`parlour-tui: ${message.split('\n').map(printable).join('\n')}\n`);
  return error instanceof InputError ? 2 : 1;
}

/** Lets what has been printed reach its reader first. */
export function exitWith(code: number): void {
  process.stderr.write('', () =>
    process.stdout.write('', () => {
      releaseDeadTerminal();
      process.exit(code);
    }),
  );
}
