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
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** For previews of half-typed input, where a refusal only means "nothing to show yet". */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
