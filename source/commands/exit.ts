import { releaseDeadTerminal } from '../terminal/capabilities';
import { Failure, InputError, messageOf } from '../text/input-error';
import { causeOf } from '../text/system-errors';
import { remark } from './output';

/** One or two lines, with no stack trace. Returns the exit code. */
export function reportError(error: unknown): number {
  if (error instanceof InputError || error instanceof Failure) remark(error.message);
  else if (error instanceof Error && 'syscall' in error) {
    const { path = String(error.syscall).includes('cwd') ? 'The current folder' : 'A file' } =
      error as NodeJS.ErrnoException;
    remark(`${path} cannot be used: ${causeOf(error)}.`);
  } else {
    remark(
      `Internal error: ${messageOf(error).split('\n')[0]}\nA saved game opens again with "parlour-tui resume".`,
    );
  }
  return error instanceof InputError ? 2 : 1;
}

/** Lets what has been printed reach its reader first. */
export function exitWith(code: number): void {
  const exit = (): void => {
    releaseDeadTerminal();
    process.exit(code);
  };
  process.stderr.write('', () =>
    process.stdout.writableLength > 0 ? process.stdout.write('', exit) : exit(),
  );
}
