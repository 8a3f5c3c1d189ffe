export type Direction = 'undo' | 'redo' | 'skip-to-end';
/** What the screen of every game takes. */
export type GameAction = { type: 'travel'; direction: Direction } | { type: 'autoplay' };
