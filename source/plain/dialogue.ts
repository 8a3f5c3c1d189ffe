import { catchRefusal } from '../text/input-error';

/** A conversation in lines of text. */
export type Dialogue = {
  say: (...lines: string[]) => void;
  /** The next line that is typed. The end of input is refused. */
  hear: () => Promise<string>;
  /** Hides what is typed during a part of the conversation, from before its first question. */
  inSecret: <T>(converse: () => Promise<T>) => Promise<T>;
};

/** The user has asked to stop, which is a success. */
export class Quit extends Error {}

export function checkForQuit(line: string): string {
  if (/^\s*q(uit)?\s*$/i.test(line)) throw new Quit();
  return line;
}

/** Runs `attempt`. If that is refused, it says why and returns nothing, so the conversation can go on. */
export function sayingWhyNot<T>({ say }: Dialogue, attempt: () => T): T | undefined {
  return catchRefusal(attempt, ({ message }) => void say(message));
}

/** Asks until the answer is one that `read` accepts. */
export async function ask<T>(
  dialogue: Dialogue,
  question: string,
  read: (line: string) => T,
): Promise<T> {
  for (;;) {
    dialogue.say(question);
    const line = checkForQuit(await dialogue.hear());
    const accepted = sayingWhyNot(dialogue, () => ({ answer: read(line) }));
    if (accepted) return accepted.answer;
  }
}
