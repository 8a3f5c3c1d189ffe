// A vocabulary is a list of patterns with ` | ` between them, which may run over several lines.

const oneOf = (words: string): string => `(?:${words.trim().replace(/\s+\|\s+/g, '|')})`;

export const exactly = (words: string): RegExp => new RegExp(`^${oneOf(words)}$`, 'iu');
export const containing = (words: string): RegExp => new RegExp(oneOf(words), 'iu');
