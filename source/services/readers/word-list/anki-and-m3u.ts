import { compact, partition, takeWhile } from 'es-toolkit';
import { win32 } from 'node:path';
import { unescape } from 'node:querystring';
import { columnsOf, type ListRows, plainRows } from '../../../state/lists/list-rows';
import { tidy } from '../../../text/clean';
import { isBlankLine } from '../table';
import { leftOut } from '../vocabulary';
import { cellsAt, plainCells } from './cells';

// Files that declare their own layout in lines that begin with #.

const ANKI_SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)$/;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const ANKI_SOUND = /\[sound:[^\]]{1,300}\]/g;
const ANKI_CLOZE = /\{\{c\d+::(.{1,300}?)(?:::.{0,300}?)?\}\}/g;
const TRACK = /^#EXTINF:(?:[^,"]|"[^"]*")*,(.*)/;

const SOUND_FILE = /\.(?:mp[34]|m4[ap]|aac|wav|aiff?|flac|ogg|opus|wma)$/i;
const ESCAPED = /^\w{3,}:\/|%20|%[C-F]\w%/;
const TRACK_NUMBER = /^\d{1,3}(?:-\d\d)?[ .-]+/;

/** The first two fields of a note are its front and back. The export says which columns are not fields. */
export function ankiTable(lines: readonly string[]): ListRows | undefined {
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
  const table = plainRows(
    plainCells(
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
export function playlistTable(lines: readonly string[]): ListRows | undefined {
  const all = compact(lines.map((line) => tidy(line).replace(/^"(.*)"$/, '$1')));
  const isDeclared = all.some((line) => /^#EXT(?:M3U|INF)/.test(line));
  const [filled, others] = partition(
    all,
    (line) => isDeclared || line.startsWith('#') || SOUND_FILE.test(line),
  );
  // A table of words can have a column of recordings.
  const isTable = others.length > 0 && lines.every((line) => /^$|[,;\t]/.test(line));
  const isMostlyFiles = filled.filter((line) => SOUND_FILE.test(line)).length > others.length;
  if (!isDeclared && (isTable || !isMostlyFiles)) return undefined;
  const tracks: { label: string | undefined; file: string; folder: string }[] = [];
  let label: string | undefined;
  for (const line of filled) {
    if (line.startsWith('#')) label = TRACK.exec(line.slice(0, 2000))?.[1] ?? label;
    else {
      const { name, dir } = win32.parse(ESCAPED.test(line) ? unescape(line) : line);
      tracks.push({ label, file: name, folder: dir });
      label = undefined;
    }
  }
  if (label) tracks.push({ label, file: '', folder: '' });
  const areNumbered = tracks.every(({ file }) => TRACK_NUMBER.test(file));
  const parts = tracks.map((track) =>
    (track.label || track.file.replace(areNumbered ? TRACK_NUMBER : '', '')).split(' - '),
  );
  // iTunes puts the title first, which shows in its files being named after that part, and its folders after the other.
  const namedAfter = (what: 'file' | 'folder', end: 0 | -1): number =>
    tracks.filter((track, at) => track[what].includes(parts[at]!.at(end)!)).length;
  const isTitleFirst =
    namedAfter('file', 0) + namedAfter('folder', -1) >
    namedAfter('file', -1) + namedAfter('folder', 0);
  const rows = parts.map((words) => {
    if (words.length === 1) return words;
    return isTitleFirst
      ? [words.slice(0, -1).join(' - '), words.at(-1)!]
      : [words.slice(1).join(' - '), words[0]!];
  });
  const notes = leftOut(others);
  if (rows.every(({ length }) => length === 1)) return plainRows(plainCells(rows), notes);
  return {
    ...plainRows(plainCells([['Title', 'Artist'], ...rows]), notes),
    header: 0,
    clueColumn: 1,
  };
}
