/** Something that the user can put right. Its message is shown as it stands. */
export class InputError extends Error {}

/** Trouble that is not the user's doing, such as a full disk. Its message is shown as it stands too. */
export class Failure extends Error {}

export function refuse(message: string): never {
  throw new InputError(message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says where a refusal came from: a file, a line or a move. */
export function within<T>(place: string, read: () => T): T {
  return catchRefusal(read, (error) => {
    error.message = `${place}: ${error.message}`;
    throw error;
  });
}

/** Does some work, and hands any refusal to `handle`. Other errors are thrown on. */
export function catchRefusal<T, U>(work: () => T, handle: (refusal: InputError) => U): T | U {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return handle(error);
    throw error;
  }
}

/**
 * Gives nothing in place of a refusal. It is for previews of half-typed input, where that only
 * means "nothing to show yet".
 */
export const unlessRefused = <T>(read: () => T): T | undefined =>
  catchRefusal(read, () => undefined);
