import { chunk } from 'es-toolkit';
import { readCardNumber } from '../engine/bingo/card-ranges';
import { SIDE } from '../engine/bingo/masks';
import { typedPath } from '../services/paths';
import { printCards } from '../services/printing';
import {
  CARDS_DEFAULTS,
  type CardsJob,
  cardsOf,
  choosePack,
  describeJob,
  readBookCount,
} from '../state/cards-job';
import { ProgressBar } from '../terminal/progress-bar';
import { readLabel } from '../text/names';
import { type Flags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { print, printJson, remark } from './output';
import { openStorage } from './storage';

type CardsFlags = Flags &
  NameFlags &
  Partial<Record<'count' | 'games' | 'pack' | 'out' | 'title' | 'font', string>> & {
    first: string;
    perPage: string;
    paper: CardsJob['paper'];
    force?: boolean;
  };

export async function run(flags: CardsFlags): Promise<number> {
  const job = await readJob(flags);
  const out = flags.out ?? (flags.json ? undefined : CARDS_DEFAULTS.file);
  let file: string | undefined;
  if (out !== undefined) {
    const progress = new ProgressBar('Making the PDF');
    file = await printCards(job, typedPath(out), flags.force ?? false, progress.show).finally(
      progress.clear,
    );
    remark(openStorage(flags).memory.rememberPack(job).trouble);
  }
  if (flags.json) {
    const cards = cardsOf(job).map(({ number, game, name, numbers }) => ({
      number,
      game,
      name,
      rows: chunk(numbers, SIDE),
    }));
    printJson({ pack: job.pack, file, cards });
  } else {
    print(flags, [
      `${describeJob(job)}.`,
      file!,
      `To call the night: parlour-tui host --pack ${job.pack}`,
    ]);
  }
  return 0;
}

async function readJob(flags: CardsFlags): Promise<CardsJob> {
  const names = (await givenNames(flags)) ?? [];
  const pack = choosePack(flags.pack, flags.games, randomSeedOf(flags));
  const first = readCardNumber(flags.first);
  return {
    pack: pack.code,
    first,
    count: readBookCount(
      flags.count ?? String(names.length || CARDS_DEFAULTS.count),
      first,
      pack,
      names,
    ),
    perPage: Number(flags.perPage) as CardsJob['perPage'],
    paper: flags.paper,
    title: readLabel(flags.title ?? ''),
    names,
    font: flags.font,
  };
}
