import { inflateRawSync } from 'node:zlib';
import { sum } from 'es-toolkit';
import { readXlsx } from 'hucre/xlsx';
import { refuse } from '../../text/input-error';
import { inMegabytes, LIMITS } from '../../text/limits';
import { codeOf } from '../../text/system-errors';
import { MOST_ROWS, type Table } from './table';

const DIRECTORY_END = 'PK\x05\x06';
const STORED = 0;
/** 200 columns. A stray cell far to the right would otherwise make every row that long. */
const LAST_COLUMN = 'GR';

/** The sheets that are neither hidden nor empty, as text. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; rows: Table }[]> {
  try {
    checkUnpackedSize(bytes);
    const { sheets } = await readXlsx(bytes, {
      maxRows: MOST_ROWS + 1,
      range: `A1:${LAST_COLUMN}${MOST_ROWS + 1}`,
    });
    return sheets
      .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
      .map(({ name, rows }) => ({ name, rows: rows.map((row) => row.map(textOfCell)) }))
      .filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  } catch (error) {
    return refuse(
      codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
        ? `Unpacked, it is over the limit of ${inMegabytes(LIMITS.workbookBytes)} for a workbook.`
        : 'This is a damaged workbook, or another kind of document. Save it as CSV or .xlsx.',
    );
  }
}

function textOfCell(cell: string | number | boolean | Date | null): string {
  // Excel shows 15 digits, and so hides the error in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date
    ? (cell.toJSON() ?? '').slice(0, 19).replace('T', ' ')
    : String(cell ?? '');
}

/** Throws if the zip unpacks to more than the limit. It really unpacks each entry, since stated sizes can be false. */
function checkUnpackedSize(zip: Buffer): void {
  const end = zip.lastIndexOf(DIRECTORY_END, undefined, 'latin1');
  let bytesLeft: number = LIMITS.workbookBytes;
  let entry = zip.readUInt32LE(end + 16);
  for (let count = zip.readUInt16LE(end + 10); count > 0; count--) {
    const header = zip.readUInt32LE(entry + 42);
    const data = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    if (zip.readUInt16LE(entry + 10) !== STORED) {
      bytesLeft -= inflateRawSync(zip.subarray(data), {
        maxOutputLength: Math.max(1, bytesLeft),
      }).length;
    }
    entry += 46 + sum([28, 30, 32].map((field) => zip.readUInt16LE(entry + field)));
  }
}
