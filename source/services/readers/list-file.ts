import { maxBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { listed } from '../../text/numbers';
import { readBytes } from '../storage/read-file';
import { filledCells, type Table } from './table';
import { nameOfFile, readText } from './text-file';

type ListReader<T> = {
  fromText: (text: string) => T;
  fromTable: (rows: Table) => T;
  /** Whether a sheet has this kind of list's headings. In a workbook, the first such sheet is read. */
  isHeaded: (rows: Table) => boolean;
};

/** How a zip file, and so a workbook, begins. */
const ZIP = 'PK\x03\x04';

/** Reads a list from text in any encoding, or from a workbook. A refusal names the file. */
export async function readListFile<T extends { notes: readonly string[] }>(
  path: string,
  reader: ListReader<T>,
  encoding?: string,
): Promise<T> {
  const inFile = <Result>(read: () => Result): Result => within(nameOfFile(path), read);
  const bytes = inFile(() => readBytes(path, LIMITS.textFileBytes));
  if (bytes.toString('latin1', 0, ZIP.length) !== ZIP) {
    const read = inFile(() => readText(bytes, reader.fromText, encoding));
    const file = read.encoding && { file: { path, encoding: read.encoding } };
    return { ...read.content, ...file, notes: [...read.notes, ...read.content.notes] };
  }

  const { readWorkbook } = await import('./workbook');
  const sheets = inFile(() => readWorkbook(bytes));
  const sheet =
    sheets.find(({ rows }) => reader.isHeaded(rows)) ??
    maxBy(sheets, ({ rows }) => rows.filter((row) => filledCells(row) > 0).length);
  const others = sheets.filter((other) => other !== sheet).map(({ name }) => name);
  const content = inFile(() => reader.fromTable(sheet?.rows ?? []));
  const choice =
    sheet && others.length > 0
      ? [`Read the sheet ${quoted(sheet.name)}, and not ${listed(others)}.`]
      : [];
  return { ...content, notes: [...choice, ...(sheet?.notes ?? []), ...content.notes] };
}
