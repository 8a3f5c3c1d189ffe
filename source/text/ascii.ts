// Each stand-in is one column wide, like the character it replaces, so no layout changes.
const STAND_INS: Record<string, string> = {
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼✓',
  '-': '─━–—−',
  '=': '½',
  '|': '│',
  '#': '┏┓┗┛┃█■▀▄▅▆▇',
  _: '▁▂▃',
  '.': '·░○┄',
  '*': '★',
  o: '●',
  x: '✗×',
  '~': '…±',
  '>': '›❯▸→',
  '<': '◂←',
  '^': '↑',
  v: '↓',
  ' ': '\xa0',
};

const STAND_IN_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([standIn, drawn]) =>
    Array.from(drawn, (character) => [character, standIn] as const),
  ),
);

/** Replaces the lines, blocks and arrows that the program draws with. People's names keep their own letters. */
export function toAscii(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (character) => STAND_IN_FOR.get(character) ?? character);
}
