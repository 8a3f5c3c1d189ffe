import { takeWhile } from 'es-toolkit';
import { win32 } from 'node:path';
import { columnsOf, type ListTable, plainTable } from '../../state/lists/list-table';
import { tidy } from '../../text/clean';
import { isBlankLine } from '../reading/table';
import { cellsAt, plainRows } from './cells';

// Files that declare their own layout in lines that begin with #.

const ANKI_SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)$/;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const ANKI_SOUND = /\[sound:[^\]]{1,300}\]/g;
const ANKI_CLOZE = /\{\{c\d+::(.{1,300}?)(?:::.{0,300}?)?\}\}/g;
const TRACK = /^#EXTINF:(?:[^,"]|"[^"]*")*,(.*)/;

/** The first two fields of a note are its front and back. The export says which columns are not fields. */
export function ankiTable(lines: readonly string[]): ListTable | undefined {
  const filled = lines.slice(lines.findIndex((line) => !isBlankLine(line)));
  const top = takeWhile(filled, (line) => ANKI_SETTING.test(line));
  if (top.length === 0) return undefined;
  const settings = new Map(
    top.map((line) => ANKI_SETTING.exec(line)!.slice(1) as [string, string]),
  );
  const named = settings.get('separator') ?? 'tab';
  const headings = settings.get('columns');
  const cells = cellsAt(ANKI_SEPARATORS.get(tidy(named).toLowerCase()) ?? named.charAt(0), [
    ...(headings ? [headings] : []),
    ...filled.slice(top.length),
  ]);
  const table = plainTable(
    plainRows(
      cells.map((row) => row.map((cell) => cell.replace(ANKI_SOUND, '').replace(ANKI_CLOZE, '$1'))),
    ),
  );
  const extras = [...settings]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, number]) => Number(number) - 1);
  const [front = 0, back] = columnsOf(table).filter((column) => !extras.includes(column));
  return { ...table, header: headings ? 0 : undefined, columns: [front], clueColumn: back };
}

/** An M3U playlist calls each track "Artist - Title", or else gives only its file. */
export function playlistTable(lines: readonly string[]): ListTable | undefined {
  if (!lines.some((line) => /^#EXT(?:M3U|INF)/.test(line))) return undefined;
  const tracks: string[] = [];
  let label: string | undefined;
  for (const line of lines.map(tidy).filter(Boolean)) {
    if (line.startsWith('#')) label = TRACK.exec(line.slice(0, 2000))?.[1] ?? label;
    else {
      tracks.push(label || win32.parse(line).name);
      label = undefined;
    }
  }
  const rows = [...tracks, ...(label ? [label] : [])].map((track) => {
    const [artist, ...title] = track.split(' - ');
    return title.length > 0 ? [title.join(' - '), artist!] : [track];
  });
  return { ...plainTable(plainRows([['Title', 'Artist'], ...rows])), header: 0, clueColumn: 1 };
}
