import { chunk, compact } from 'es-toolkit';
import type { CardsJob } from '../../../state/cards/job';
import { counted } from '../../../text/numbers';
import { widest } from '../../../text/width';
import { drawParagraph } from './paragraph';
import { type Drawn, INK, Sheet } from './sheet';

const MARGIN = 40;
const HEADING = 56;

/** The host's list: every word with its clue, in order, and a box for the number of its call. */
export function drawCallSheet(job: CardsJob): Promise<Drawn> {
  const sheet = new Sheet('Call sheet', job.font);
  const collator = new Intl.Collator('en', { numeric: true });
  const words = job.words!.toSorted((a, b) => collator.compare(a.word, b.word));
  const texts = words.flatMap(({ word, clue }) => compact([word, clue]));
  sheet.noteIncomplete([job.title, ...texts]);
  const isWordy = widest(texts) > 30;
  const [across, down] = isWordy ? [1, 20] : [2, 25];

  for (const some of chunk(words, across * down)) {
    const page = sheet.newPage(job.paper);
    const line = { x: MARGIN, y: MARGIN, width: page.width - 2 * MARGIN, height: 22 };
    sheet.text(job.title || 'Bingo', line, { size: 18, align: 'left' });
    sheet.text(
      `Call sheet for the host · ${counted(words.length, 'word')} · pack ${job.pack}`,
      { ...line, y: MARGIN + 22 },
      { size: 9, align: 'left', color: INK.grey },
    );
    const cell = {
      width: line.width / across,
      height: (page.height - 2 * MARGIN - HEADING) / down,
    };
    const rows = Math.ceil(some.length / across);
    some.forEach(({ word, clue }, index) => {
      const x = MARGIN + Math.floor(index / rows) * cell.width;
      const y = MARGIN + HEADING + (index % rows) * cell.height;
      const wordWidth = (cell.width - 40) * (clue ? 0.45 : 1);
      const wordBox = { x: x + 26, y, width: wordWidth, height: cell.height - 2 };
      const clueBox = {
        ...wordBox,
        x: wordBox.x + wordWidth + 6,
        width: cell.width - 40 - wordWidth,
      };
      sheet.outline({ x, y: y + cell.height / 2 - 10, width: 18, height: 18 });
      drawParagraph(sheet, word, wordBox, { size: 12, align: 'left' });
      if (clue) drawParagraph(sheet, clue, clueBox, { size: 11, align: 'left', color: INK.grey });
    });
  }
  return sheet.finish();
}
