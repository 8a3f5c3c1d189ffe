const COLOURS = [
  '#1565c0', // blue
  '#c75100', // orange
  '#2e7d32', // green
  '#c2185b', // pink
  '#6a1b9a', // purple
  '#00727c', // teal
  '#c62828', // red
  '#6d4c41', // brown
  '#77700f', // olive
  '#546e7a', // grey
];

/** Players find the right page of a book by its colour. */
export function colourOfGame(game: number): string {
  return COLOURS[(game - 1) % COLOURS.length]!;
}
