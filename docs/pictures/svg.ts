import type { IBufferCell, Terminal } from '@xterm/headless';

export type Colors = { ink: string; paper: string };
export const DARK: Colors = { ink: '#d8dadf', paper: '#16181d' };

const CELL = { width: 9, height: 18 };
const PADDING = 10;

// Fonts leave gaps between these, so they are drawn: blocks by their height, and lines by their arms.
const BLOCK_EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ARMS: Record<string, string> = {
  '─': 'lr',
  '│': 'ud',
  '┐': 'ld',
  '┘': 'lu',
  '├': 'udr',
  '┬': 'lrd',
  '┴': 'lru',
  '╭': 'rd',
  '╮': 'ld',
  '╰': 'ru',
  '╯': 'lu',
};

function paletteColor(index: number): string {
  if (index < 16) return '#808080';
  const levels =
    index >= 232
      ? [0, 0, 0].map(() => 8 + (index - 232) * 10)
      : [36, 6, 1]
          .map((place) => Math.floor((index - 16) / place) % 6)
          .map((level) => level && 55 + level * 40);
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

type Run = {
  x: number;
  width: number;
  characters: string[];
  ink: string;
  paper: string;
  isBold: boolean;
};

function runsOf(terminal: Terminal, row: number, colors: Colors): Run[] {
  const line = terminal.buffer.active.getLine(terminal.buffer.active.baseY + row)!;
  const styleOf = (cell: IBufferCell) => {
    const pair = [
      cell.isFgDefault() ? colors.ink : paletteColor(cell.getFgColor()),
      cell.isBgDefault() ? colors.paper : paletteColor(cell.getBgColor()),
    ];
    const [ink, paper] = cell.isInverse() ? pair.reverse() : pair;
    return { ink, paper, isBold: cell.isBold() !== 0 };
  };
  const runs: Run[] = [];
  for (let x = 0; x < terminal.cols; x++) {
    const cell = line.getCell(x)!;
    const style = styleOf(cell);
    const last = runs.at(-1);
    if (last?.ink !== style.ink || last.paper !== style.paper || last.isBold !== style.isBold)
      runs.push({ x, width: 0, characters: [], ...style });
    runs.at(-1)!.width++;
    runs.at(-1)!.characters.push(cell.getChars() || ' ');
  }
  return runs;
}

function drawRun({ x, width, characters, ink, paper, isBold }: Run, colors: Colors): string {
  const { width: w, height: h } = CELL;
  let [fills, strokes] = ['', ''];
  const letters = characters
    .map((character) =>
      character in ARMS || `▀${BLOCK_EIGHTHS}`.includes(character) ? ' ' : character,
    )
    .join('');
  const text = letters.trim();
  const textStart = x + letters.length - letters.trimStart().length;
  const escaped = text
    .replace(/[<>&]/g, (special) => `&#${special.charCodeAt(0)};`)
    .replaceAll(' ', '\xa0');
  for (let index = 0, count = 1; index < width; index += count) {
    const character = characters[index];
    const left = (x + index) * w;
    const isBlock = character === '▀' || BLOCK_EIGHTHS.indexOf(character) > 0;
    for (count = 1; (isBlock || character === '─') && characters[index + count] === character;)
      count++;
    const height = character === '▀' ? h / 2 : (BLOCK_EIGHTHS.indexOf(character) * h) / 8;
    if (isBlock)
      fills += `M${left} ${character === '▀' ? 0 : h - height}h${count * w}v${height}h${-count * w}z`;
    else if (character === '─') strokes += `M${left} ${h / 2}h${count * w}`;
    else if (character in ARMS) {
      const ends = [...ARMS[character]].map(
        (arm) =>
          ({
            l: `${left} ${h / 2}`,
            r: `${left + w} ${h / 2}`,
            u: `${left + w / 2} 0`,
            d: `${left + w / 2} ${h}`,
          })[arm],
      );
      const centre = `${left + w / 2} ${h / 2}`;
      strokes += '╭╮╰╯'.includes(character)
        ? `M${ends[0]}Q${centre} ${ends[1]}`
        : ends.map((end) => `M${centre}L${end}`).join('');
    }
  }
  return [
    paper !== colors.paper &&
      `<path class="b" fill="${paper}" d="M${x * w} 0h${width * w}v${h}h${-width * w}z"/>`,
    fills && `<path class="b" fill="${ink}" d="${fills}"/>`,
    strokes && `<path fill="none" stroke="${ink}" d="${strokes}"/>`,
    text &&
      `<text x="${textStart * w}" y="14" textLength="${text.length * w}" fill="${ink}"${isBold ? ' font-weight="bold"' : ''}>${escaped}</text>`,
  ]
    .filter(Boolean)
    .join('');
}

export type Frame = { rows: string[]; columns: number; seconds: number };

/** What a terminal shows now, as a picture of each row. */
export function capture(terminal: Terminal, seconds: number, colors = DARK): Frame {
  const rows = Array.from({ length: terminal.rows }, (_, row) =>
    runsOf(terminal, row, colors)
      .map((run) => drawRun(run, colors))
      .join(''),
  );
  return { rows, columns: terminal.cols, seconds };
}

/** One frame makes a still, and more make a loop. A row that recurs is stored once. */
export function toSvg(frames: Frame[], colors = DARK): string {
  const width = frames[0].columns * CELL.width + 2 * PADDING;
  const height = frames[0].rows.length * CELL.height + 2 * PADDING;
  const rows = [...new Set(frames.flatMap((frame) => frame.rows))];
  const reel = frames.flatMap((frame, index) =>
    frame.rows.map((row, line) =>
      row ? `<use href="#r${rows.indexOf(row)}" y="${index * height + line * CELL.height}"/>` : '',
    ),
  );
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  let elapsed = 0;
  const steps = frames.map(
    ({ seconds }, index) =>
      `${((((elapsed += seconds) - seconds) / total) * 100).toFixed(2)}%{transform:translateY(${-index * height}px)}`,
  );
  const motion =
    frames.length > 1
      ? `#reel{animation:play ${total.toFixed(1)}s step-end infinite}@keyframes play{${steps.join('')}}`
      : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>text{font:14.95px "DejaVu Sans Mono",Menlo,Consolas,monospace}.b{shape-rendering:crispEdges}${motion}</style>
<rect width="${width}" height="${height}" rx="8" fill="${colors.paper}"/>
<defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>
<g transform="translate(${PADDING} ${PADDING})"><g id="reel">${reel.join('')}</g></g>
</svg>
`;
}
