/** Something for the voice to say. */
export type Speech = { words: string; isSlow: boolean };
