import { mean, range, sum, uniq } from 'es-toolkit';
import { LIMITS } from '../../text/limits';
import { filledCells, type Row, type Table } from '../reading/table';
import { normalised, SUMMARY } from './headings';

/** Totals, averages and the like stand within this many rows of either end. */
const EDGE = 4;

const numberIn = (cell: string): number =>
  Number(cell.replace(/[£$€%\s]/g, '').replace(',', '.') || NaN);
const cellOf = (row: Row, column: number): string => row[column]?.trim() ?? '';

/**
 * Finds the rows that are not people. One sign is not enough, since a guest may lack an address or
 * have one name, and somebody may buy as many tickets as all the others.
 */
export function oddRows(rows: Table, columns: readonly number[]): Set<Row> {
  const nameOf = (row: Row): string =>
    columns
      .map((column) => cellOf(row, column))
      .join(' ')
      .trim();
  const odd = new Set(rows.filter((row) => isSummary(nameOf(row), row)));
  const edges = [rows.slice(0, EDGE), rows.slice(-EDGE).reverse()];
  const whole = rows.filter((row) => !odd.has(row));
  const fullest = whole.filter((row) => columns.every((column) => cellOf(row, column) !== ''));

  for (const edge of edges) {
    const signs = edge.map((row) => {
      const others = fullest.filter((other) => other !== row).slice(0, LIMITS.tournamentPlayers);
      return odd.has(row)
        ? Infinity
        : others.length < 2
          ? 0
          : countSigns(row, others, columns, nameOf);
    });
    // What lies outside an odd row, and is a little odd itself, belongs with it.
    const firstPerson = signs.includes(0) ? signs.indexOf(0) : signs.length;
    const innermost = signs.slice(0, firstPerson).findLastIndex((count) => count >= 2);
    for (const row of edge.slice(0, innermost + 1)) odd.add(row);
  }
  return odd;
}

function isSummary(name: string, row: Row): boolean {
  const words = normalised(name);
  const hasFigures = row.some((cell) => /\d/.test(cell));
  // "Total Eclipse" is a fair name for a team.
  return (
    SUMMARY.test(words) &&
    (hasFigures || words === 'total') &&
    !/^(total|mean|count|average|sum) (?!count|paid|score|points|due|amount)/.test(words)
  );
}

function countSigns(
  row: Row,
  others: Table,
  columns: readonly number[],
  nameOf: (row: Row) => string,
): number {
  const name = nameOf(row);
  const rest = range(others[0]!.length)
    .filter((column) => !columns.includes(column))
    .map((column) => ({
      own: cellOf(row, column),
      cells: others.map((other) => cellOf(other, column)),
    }));
  const keys = rest.filter(
    ({ cells }) =>
      cells.every((cell) => /@|\p{L}|^\d{1,9}$/u.test(cell)) && uniq(cells).length === cells.length,
  );
  const figures = rest
    .map(({ own, cells }) => ({ own, numbers: cells.filter(Boolean).map(numberIn) }))
    .filter(
      ({ own, numbers }) => own !== '' && numbers.length > 1 && numbers.every(Number.isFinite),
    );
  const lacksKey = keys.some(({ own }) => own === '');
  const isUnlike = (test: RegExp): boolean =>
    others.every((other) => test.test(nameOf(other)) !== test.test(name));

  return [
    lacksKey || (isUnlike(/ /) && !name.includes(' ')),
    columns.some((column) => cellOf(row, column) === '') || (isUnlike(/,/) && !name.includes(',')),
    isUnlike(/[\d:]/) && /[\d:]/.test(name),
    filledCells(row) === 1 && rest.length > 1 && (/[\d:]/.test(name) || name.split(' ').length > 4),
    figures.some(({ own }) => !Number.isFinite(numberIn(own))),
    figures.some(
      ({ own, numbers }) =>
        uniq(numbers).length > 1 &&
        (Math.abs(numberIn(own) - sum(numbers)) < 0.01 ||
          (lacksKey && Math.abs(numberIn(own) - mean(numbers)) < 0.06)),
    ),
    lacksKey &&
      keys.some(({ own, cells }) => cells.every((cell) => own.length > 2.5 * cell.length)),
  ].filter(Boolean).length;
}
