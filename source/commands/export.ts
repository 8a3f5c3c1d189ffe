import { extname } from 'node:path';
import { seriesDocument } from '../plain/formats/document';
import { seriesLines } from '../plain/formats/lines';
import { documentOf, transcriptOf } from '../plain/games';
import { toCsv } from '../services/printing/csv';
import { resultsPdfOf, writePdfs } from '../services/printing/print';
import { typedPath } from '../services/storage/paths';
import { readSeries } from '../services/storage/saves/series';
import { writeNewFile } from '../services/storage/write-file';
import { titleOf } from '../state/games/games';
import { chatOf, isSeries, markdownOf, type Results, resultsGrid } from '../state/games/results';
import { refuse } from '../text/input-error';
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
  series: {
    flag: '--series',
    help: "The season's table of every tournament with that save's title.",
  },
  force: FORCE,
  font: FONT,
} as const;

export const setUp = simpleCommand(OPTIONS, async (flags, save) => {
  const storage = openStorage(flags);
  const { record: game, note } = await openChosenSave(storage, save, 'any');
  if (flags.series && game.kind !== 'tournament') {
    refuse('--series is for tournaments, and that save is not one.');
  }
  const record = flags.series ? await readSeries(storage.folder, titleOf(game)) : game;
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

function written(format: string, record: Results, flags: Flags): string {
  switch (format) {
    case 'json':
      return `${JSON.stringify(isSeries(record) ? seriesDocument(record) : documentOf(record))}\n`;
    case 'csv':
      return toCsv(resultsGrid(record));
    case 'markdown':
    case 'md':
      return linesAsText(flags, [markdownOf(record).trimEnd()]);
    case 'chat':
      return linesAsText(flags, chatOf(record));
    default:
      return linesAsText(flags, isSeries(record) ? seriesLines(record) : transcriptOf(record));
  }
}
