import { maxBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { messageOf, refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { listed } from '../../text/numbers';
import { readBytes } from '../read-file';
import { filledCells, type Table } from './table';
import { nameOfFile, textIn } from './text-file';

/** What was read, and whatever was assumed, left out or merged on the way. */
export type Reading<T> = { items: T[]; notes: string[] };

export type ListReader<T> = {
  fromText: (text: string) => Reading<T>;
  fromTable: (rows: Table) => Reading<T>;
  /** Whether a sheet of a workbook says that it is the list. */
  isHeaded: (rows: Table) => boolean;
};

const ZIP = 'PK\x03\x04';

/** Reads a list from text in any encoding, or from a workbook. A refusal names the file. */
export async function readListFile<T>(
  path: string,
  reader: ListReader<T>,
  encoding?: string,
): Promise<Reading<T>> {
  const inFile = <Result>(read: () => Result): Result => within(nameOfFile(path), read);
  const bytes = inFile(() => readBytes(path, LIMITS.textFileBytes));
  if (bytes.toString('latin1', 0, ZIP.length) !== ZIP) {
    const { text, note } = inFile(() => textIn(bytes, encoding));
    return withNote(
      note,
      inFile(() => reader.fromText(text)),
    );
  }

  const { readWorkbook } = await import('./workbook');
  const sheets = await readWorkbook(bytes).catch((error: unknown) =>
    inFile(() => refuse(messageOf(error))),
  );
  const sheet =
    sheets.find(({ rows }) => reader.isHeaded(rows)) ??
    maxBy(sheets, ({ rows }) => rows.filter((row) => filledCells(row) > 0).length);
  const others = sheets.filter((other) => other !== sheet).map(({ name }) => name);
  return withNote(
    sheet && others.length > 0
      ? `Read the sheet ${quoted(sheet.name)}, and not ${listed(others)}.`
      : undefined,
    inFile(() => reader.fromTable(sheet?.rows ?? [])),
  );
}

function withNote<T>(note: string | undefined, { items, notes }: Reading<T>): Reading<T> {
  return { items, notes: note === undefined ? notes : [note, ...notes] };
}

export function leftOut(texts: readonly string[], why: string): string[] {
  return texts.length === 0 ? [] : [`Left out, ${why}: ${listed(texts)}.`];
}
