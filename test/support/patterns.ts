import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';

// Each pattern as a person would check it, sharing nothing with the engine's masks.
type Grid = boolean[][];

const FIVE = [0, 1, 2, 3, 4];

export const gridOf = (card: readonly number[], balls: readonly number[]): Grid =>
  FIVE.map((row) =>
    FIVE.map((column) => (row === 2 && column === 2) || balls.includes(card[row * 5 + column])),
  );

const row = (grid: Grid, index: number) => grid[index].every(Boolean);
const column = (grid: Grid, index: number) => grid.every((cells) => cells[index]);
const diagonals = (grid: Grid) => [
  FIVE.every((index) => grid[index][index]),
  FIVE.every((index) => grid[index][4 - index]),
];
const lineCount = (grid: Grid) =>
  [...FIVE.flatMap((index) => [row(grid, index), column(grid, index)]), ...diagonals(grid)].filter(
    Boolean,
  ).length;
const block = (grid: Grid, top: number, left: number, height: number, width: number) =>
  grid
    .slice(top, top + height)
    .flatMap((cells) => cells.slice(left, left + width))
    .filter(Boolean).length ===
  height * width;
const anyBlock = (grid: Grid, height: number, width: number) =>
  FIVE.some((top) => FIVE.some((left) => block(grid, top, left, height, width)));

export const BY_EYE: Record<string, (grid: Grid) => boolean> = {
  line: (grid) => lineCount(grid) >= 1,
  'two-lines': (grid) => lineCount(grid) >= 2,
  hardway: (grid) => [0, 1, 3, 4].some((index) => row(grid, index) || column(grid, index)),
  corners: (grid) => grid[0][0] && grid[0][4] && grid[4][0] && grid[4][4],
  x: (grid) => diagonals(grid).every(Boolean),
  plus: (grid) => row(grid, 2) && column(grid, 2),
  t: (grid) => row(grid, 0) && column(grid, 2),
  frame: (grid) => row(grid, 0) && row(grid, 4) && column(grid, 0) && column(grid, 4),
  stamp: (grid) => [0, 3].some((top) => [0, 3].some((left) => block(grid, top, left, 2, 2))),
  'six-pack': (grid) => anyBlock(grid, 2, 3) || anyBlock(grid, 3, 2),
  'nine-pack': (grid) => anyBlock(grid, 3, 3),
  blackout: (grid) => grid.flat().every(Boolean),
};

export const CLASSICS = SEVENTY_FIVE.patterns().slice(0, 12);
