import { posix } from 'node:path';
import { parseDate } from 'numfmt';
import { InputError, refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import { countLeftOut } from './vocabulary';
import { numberFormats, type ShowNumber } from './number-formats';
import { MOST_COLUMNS, MOST_ROWS, type Table } from './table';
import { type Attribute, refuseAsTooLarge, unzip, visit } from './workbook-parts';

export type Sheet = { name: string; rows: Table; notes: string[] };

/** What the sheets of a workbook share. */
type Book = {
  strings: readonly string[];
  showNumber: ShowNumber;
  /** Counts towards the limits, and refuses the workbook once it is past one. */
  spend: (cells: number, characters: number) => void;
};
type Link = { id: string; type: string; path: string };

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

/** The sheets that are neither hidden nor empty, with each cell as Excel shows it. */
export function readWorkbook(bytes: Buffer): Sheet[] {
  try {
    return sheetsIn(unzip(bytes)).filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(
      'This is a damaged workbook, or another kind of document. Save it as CSV or .xlsx.',
    );
  }
}

function sheetsIn(parts: Map<string, Buffer>): Sheet[] {
  // Each part is read once, however many links lead to it.
  const take = (path = ''): Buffer | undefined => {
    const part = parts.get(path);
    parts.delete(path);
    return part;
  };
  const linksFrom = (path: string): Link[] => {
    const { dir, base } = posix.parse(path);
    return linksIn(take(posix.join(dir, '_rels', `${base}.rels`)), dir);
  };
  const pathOf = (links: Link[], type: string): string | undefined =>
    links.find((link) => link.type === type)?.path;
  const main = pathOf(linksFrom(''), 'officeDocument') ?? '';
  const links = linksFrom(main);
  const paths = new Map(links.map(({ id, path }) => [id, path]));

  const shown: { name: string; part: Buffer }[] = [];
  let isFrom1904 = false;
  let isWorkbook = false;
  visit(take(main), {
    open(tag, attribute) {
      isWorkbook ||= tag === 'workbook';
      if (tag === 'workbookPr') isFrom1904 ||= isTrue(attribute('date1904'));
      if (tag !== 'sheet' || /hidden/i.test(attribute('state') ?? '')) return;
      const part = take(paths.get(attribute(':id') ?? ''));
      if (part) shown.push({ name: attribute('name') ?? '', part });
    },
  });
  if (!isWorkbook) throw new Error('It has no workbook part.');

  const book = {
    strings: sharedStrings(take(pathOf(links, 'sharedStrings'))),
    showNumber: numberFormats(take(pathOf(links, 'styles')), isFrom1904),
    spend: budget(),
  };
  return shown.map(({ name, part }) => ({ name, ...readSheet(part, book) }));
}

function linksIn(part: Buffer | undefined, folder: string): Link[] {
  const links: Link[] = [];
  visit(part, {
    open(_, attribute) {
      const target = attribute('Target');
      if (!target) return;
      if (links.length > MOST_ROWS) refuseAsTooLarge();
      links.push({
        id: attribute('Id') ?? '',
        type: posix.basename(attribute('Type') ?? ''),
        path: posix.resolve('/', folder, target.slice(0, 500)).slice(1).toLowerCase(),
      });
    },
  });
  return links;
}

function sharedStrings(part: Buffer | undefined): string[] {
  const strings: string[] = [];
  visit(part, {
    close(tag, text) {
      if (tag === 'si' && strings.push(text) > LIMITS.workbookCells) refuseTooManyCells();
    },
  });
  return strings;
}

function budget(): Book['spend'] {
  let [cellsLeft, charactersLeft]: [number, number] = [
    LIMITS.workbookCells,
    LIMITS.workbookCharacters,
  ];
  return (cells, characters) => {
    if ((cellsLeft -= cells) < 0) refuseTooManyCells();
    if ((charactersLeft -= characters) < 0) {
      refuse(
        `It has more than the limit of ${grouped(LIMITS.workbookCharacters)} characters for a workbook.`,
      );
    }
  };
}

function refuseTooManyCells(): never {
  return refuse(
    `It has more than the limit of ${grouped(LIMITS.workbookCells)} cells for a workbook. Copy the list to a new one.`,
  );
}

/** Reads a sheet's rows that have something in them, with one empty row for each gap, so a far cell costs nothing. */
function readSheet(part: Buffer, book: Book): Omit<Sheet, 'name'> {
  const rows: string[][] = [];
  const skipped = { hidden: 0, far: 0, errors: 0 };
  let row = { number: 0, isHidden: false, cells: [] as string[] };
  let cell = { column: -1, type: '', style: 0 };
  const [hiddenColumns, filledAndHidden] = [new Set<number>(), new Set<number>()];
  let [lastNumber, filledRows] = [0, 0];

  function open(tag: string, attribute: Attribute): void {
    if (tag === 'row') {
      const number = Number(attribute('r') ?? row.number + 1);
      row = { number, isHidden: isTrue(attribute('hidden')), cells: [] };
      cell.column = -1;
    } else if (tag === 'col' && isTrue(attribute('hidden'))) {
      const last = Math.min(Number(attribute('max')), MOST_COLUMNS);
      for (let column = Math.max(1, Number(attribute('min'))); column <= last; column++) {
        hiddenColumns.add(column - 1);
      }
    } else if (tag === 'c') {
      const column = columnOf(attribute('r')) ?? cell.column + 1;
      cell = { column, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
    }
  }

  function addCell(value: string): void {
    if (value === '' || cell.column >= MOST_COLUMNS) return;
    if (hiddenColumns.has(cell.column)) return void filledAndHidden.add(cell.column);
    if (cell.type === 'e') {
      if (!row.isHidden) skipped.errors++;
      return;
    }
    const text = textOfCell(value, cell, book);
    book.spend(Math.max(1, cell.column + 1 - row.cells.length), text.length);
    if (text === '') return;
    while (row.cells.length < cell.column) row.cells.push('');
    row.cells[cell.column] = text;
  }

  function addRow(): void {
    if (row.cells.length === 0) return;
    const gap = rows.length === 0 ? 0 : row.number - lastNumber - 1;
    if (gap > MOST_ROWS) {
      skipped.far++;
      return;
    }
    lastNumber = row.number;
    if (row.isHidden) {
      skipped.hidden++;
      return;
    }
    if (gap > 0) rows.push([]);
    rows.push(row.cells);
    filledRows++;
  }

  visit(part, {
    open,
    close(tag, text) {
      // One row over the limit is enough for a reader to refuse the sheet.
      if (filledRows > MOST_ROWS) return;
      if (tag === 'c') addCell(text);
      else if (tag === 'row') addRow();
    },
  });
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return {
    rows: rows.map((cells) => {
      book.spend(cells.length && width - cells.length, 0);
      return cells.length === 0 ? cells : cells.concat(Array(width - cells.length).fill(''));
    }),
    notes: [
      ...countLeftOut(skipped.hidden, 'hidden row'),
      ...countLeftOut(filledAndHidden.size, 'hidden column'),
      ...countLeftOut(skipped.errors, 'cell', ' with an error such as #N/A'),
      ...countLeftOut(skipped.far, 'row', ' far below the rest'),
    ],
  };
}

/** The column of a cell's reference, from 0: `C7` is in column 2. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters === undefined
    ? undefined
    : [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function textOfCell(
  value: string,
  { type, style }: { type: string; style: number },
  { strings, showNumber }: Book,
): string {
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  const date = type === 'd' ? parseDate(value.slice(0, 19).replace('T', ' '))?.value : undefined;
  const number = Number(type === 'n' ? value : date);
  return Number.isFinite(number) ? showNumber(number, style) : value;
}
