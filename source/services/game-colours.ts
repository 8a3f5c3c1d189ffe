const BANDS = Object.entries({
  blue: '#1565c0',
  orange: '#c75100',
  green: '#2e7d32',
  pink: '#c2185b',
  purple: '#6a1b9a',
  teal: '#00727c',
  red: '#c62828',
  brown: '#6d4c41',
  olive: '#77700f',
  grey: '#546e7a',
});

/** Players find the right page of a book by its colour. */
export function bandOf(game: number): { name: string; color: string } {
  const [name, color] = BANDS[(game - 1) % BANDS.length]!;
  return { name, color };
}
