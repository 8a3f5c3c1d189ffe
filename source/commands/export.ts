import { documentOf } from '../plain/documents';
import { transcriptOf } from '../plain/reports';
import { toCsv } from '../services/csv';
import { loadSave } from '../services/saves/folder';
import { standingsTable } from '../state/standings-table';
import { type Flags, print, printJson } from './flags';
import { chooseSave, openStorage } from './storage';

export function run(flags: Flags & { format?: string }, save: string | undefined): number {
  const storage = openStorage(flags);
  const { id, warning } = chooseSave(storage, save, 'any');
  const record = loadSave(storage.folder.locate(id).file);
  if (warning !== undefined) process.stderr.write(`parlour-tui: ${warning}\n`);

  const format = flags.format ?? (flags.json ? 'json' : 'text');
  if (format === 'json') printJson(documentOf(record));
  else if (format === 'csv') process.stdout.write(toCsv(standingsTable(record)));
  else print(flags, transcriptOf(record));
  return 0;
}
