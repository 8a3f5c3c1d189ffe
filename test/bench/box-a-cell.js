// The obvious way to draw 15 cards in Ink, run unbundled, as the yardstick for a key's speed.
import { Box, render, Text, useInput } from 'ink';
import { createElement as h, useState } from 'react';

const range = (count) => [...Array(count).keys()];
const COLORS = ['blue', 'red', 'magenta', 'green', 'yellow'];

function Cell({ card, row, column, calls }) {
  const number = column * 15 + ((card * 7 + row * 3) % 15) + 1;
  const isMarked = (number * 29) % 75 < calls % 50;
  return h(
    Box,
    { width: 4 },
    h(
      Text,
      { backgroundColor: isMarked ? COLORS[column] : undefined },
      ` ${String(number).padStart(2)} `,
    ),
  );
}

function Card({ card, calls }) {
  const rows = range(5).map((row) =>
    h(Box, { key: row }, ...range(5).map((column) => h(Cell, { card, row, column, calls }))),
  );
  return h(
    Box,
    { borderStyle: 'round', flexDirection: 'column' },
    h(Text, null, `Player ${card + 1}`),
    ...rows,
  );
}

function Table() {
  const [calls, setCalls] = useState(0);
  useInput(() => setCalls((count) => count + 1));
  const cards = range(15).map((card) => h(Card, { card, calls }));
  return h(
    Box,
    { flexDirection: 'column' },
    h(Text, null, `ball ${calls}`),
    h(Box, { flexWrap: 'wrap' }, ...cards),
  );
}

render(h(Table));
