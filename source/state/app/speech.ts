/** Words for one voice. Without a `language`, such as `es` or `pt-BR`, that is the usual voice. */
export type Phrase = { words: string; language?: string };

/** Something for the voice to say. */
export type Speech = { phrases: readonly Phrase[]; isSlow: boolean };
