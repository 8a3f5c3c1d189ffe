import type { Phrase } from '../../state/core/tasks';

/** Says a phrase, and resolves once it is said or `signal` cuts it off. Rejects if it cannot speak. */
export type Voice = (phrase: Phrase, isSlow: boolean, signal: AbortSignal) => Promise<void>;

/** The program ran, but nothing was heard. */
export class Unheard extends Error {}

/** The reason given to a signal that cuts off a voice for taking too long. */
export const STUCK = 'stuck';
