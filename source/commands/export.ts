import { extname } from 'node:path';
import { documentOf, transcriptOf } from '../plain/games';
import { toCsv } from '../services/csv';
import { typedPath } from '../services/paths';
import { resultsPdfOf, writePdfs } from '../services/printing';
import { writeNewFile } from '../services/write-file';
import { chatOf, markdownOf, standingsTable } from '../state/games/games';
import type { GameRecord } from '../state/games/record';
import { FONT, FORCE } from './flags';
import { type Flags, simpleCommand } from './options';
import { linesAsText, print, remark, writeOutput } from './output';
import { openChosenSave, openStorage } from './storage';

const OPTIONS = {
  format: {
    flag: '--format <format>',
    help: 'The csv is the standings. Default: text.',
    choices: ['text', 'json', 'csv', 'markdown', 'pdf', 'chat'],
  },
  out: { flag: '--out <file>', help: 'Write it to this file, whose ending chooses the format.' },
  force: FORCE,
  font: FONT,
} as const;

export const setUp = simpleCommand(OPTIONS, async (flags, save) => {
  const { record, note } = await openChosenSave(openStorage(flags), save, 'any');
  const ending = extname(flags.out ?? '').slice(1);
  const format = flags.format ?? (flags.json ? 'json' : ending.toLowerCase());
  const out = flags.out === undefined ? undefined : typedPath(flags.out);
  remark(note);
  if (format === 'pdf') {
    const { name, draw } = resultsPdfOf(record);
    const drawers = { [out ?? `${name}.pdf`]: () => draw(flags.font) };
    const printed = await writePdfs(drawers, flags.force ?? false);
    remark(printed.note);
    print(flags, printed.paths);
  } else if (out === undefined) {
    writeOutput(written(format, record, flags));
  } else {
    print(flags, [writeNewFile(out, flags.force ?? false, written(format, record, flags))]);
  }
  return 0;
});

function written(format: string, record: GameRecord, flags: Flags): string {
  switch (format) {
    case 'json':
      return `${JSON.stringify(documentOf(record))}\n`;
    case 'csv':
      return toCsv(standingsTable(record));
    case 'markdown':
    case 'md':
      return linesAsText(flags, [markdownOf(record).trimEnd()]);
    case 'chat':
      return linesAsText(flags, chatOf(record));
    default:
      return linesAsText(flags, transcriptOf(record));
  }
}
