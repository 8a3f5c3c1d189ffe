import { Box, type BoxProps, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { colors } from '../theme';
import { Cell } from './text';

/** Columns without a `width` share what the others leave. A column's `style` wins over its row's. */
export type Column = { heading?: string; width?: number; isRight?: boolean; style?: TextProps };

/** A cell is text, or a `<Text>` with a style of its own. Cells beyond the last column are left out. */
export type TableRow = { cells: readonly ReactNode[]; style?: TextProps };

type Props = BoxProps & { columns: readonly Column[]; rows?: readonly TableRow[] };

/** Rows of one line each, under the headings if any column has one. */
export function Table({ columns, rows = [], columnGap = 0, ...box }: Props): ReactNode {
  const headings = { cells: columns.map(({ heading }) => heading), style: { color: colors.muted } };
  return (
    <Box flexDirection="column" {...box}>
      {(headings.cells.some(Boolean) ? [headings, ...rows] : rows).map((row, index) => (
        <Box key={index} columnGap={columnGap}>
          <TableCells columns={columns} {...row} />
        </Box>
      ))}
    </Box>
  );
}

type TableCellsProps = TableRow & { columns: readonly Column[] };

/** The cells of one row. A `<List>` draws its rows with this, under a `<Table>` that has only headings. */
export function TableCells({ columns, cells, style }: TableCellsProps): ReactNode {
  return columns.map(({ width, isRight, style: columnStyle }, index) => (
    <Cell key={index} width={width} isRight={isRight} {...style} {...columnStyle}>
      {cells[index]}
    </Cell>
  ));
}
