/** Puts a list's pointer on a row. */
export type Highlight = { type: 'highlight'; index: number };
export type ScrollTo = { type: 'scroll-to'; row: number };
/** For the prompts that take only a number, so that the other keys go on working. */
export type TypeNumber = { type: 'type-digits'; text: string } | { type: 'erase-digit' };

export type Direction = 'undo' | 'redo' | 'skip-to-end';
/** What the screen of every game takes. */
export type GameAction = { type: 'travel'; direction: Direction } | { type: 'autoplay' };
