import { Pack } from '../engine/bingo/pack';
import { wordsOf } from '../engine/bingo/variants/variant-of';
import { readCardNumber } from '../engine/night/card-ranges';
import { Random } from '../engine/random';
import { typedPath } from '../services/paths';
import { isWebPage, printCards } from '../services/printing';
import { readGames } from '../state/bingo/setup';
import {
  booksOf,
  CARDS_DEFAULTS,
  type CardsJob,
  describeJob,
  packOf,
  type Paper,
  readBooks,
  rowsOf,
} from '../state/cards/job';
import { readCardCount } from '../state/setup/odds';
import { ProgressBar } from '../terminal/progress-bar';
import { refuse } from '../text/input-error';
import { readLabel } from '../text/names';
import { counted } from '../text/numbers';
import { type Flags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { print, printJson, remark } from './output';
import { openStorage } from './storage';
import { givenVariant, type VariantFlags } from './variant';

type CardsFlags = Flags &
  NameFlags &
  VariantFlags &
  Partial<Record<'count' | 'games' | 'out' | 'title' | 'font' | 'perPage', string>> & {
    first: string;
    paper: Paper;
    force?: boolean;
    saveInk?: boolean;
  };

export async function run(flags: CardsFlags): Promise<number> {
  const job = await readJob(flags);
  const out = flags.out ?? (flags.json ? undefined : `${CARDS_DEFAULTS.stem}.pdf`);
  let files: string[] = [];
  if (out !== undefined) {
    const progress = new ProgressBar('Making the cards');
    files = await printCards(job, typedPath(out), flags.force ?? false, progress.show).finally(
      progress.clear,
    );
    remark(openStorage(flags).memory.rememberPack(job).trouble);
  }

  if (flags.json) {
    const cards = booksOf(job)
      .flat()
      .map(({ numbers, ...card }) => ({ ...card, rows: rowsOf(numbers, packOf(job).variant) }));
    printJson({ pack: job.pack, file: files[0], callSheet: files[1], cards });
  } else {
    print(flags, [
      `${describeJob(job)}.`,
      ...files,
      `To call the night: parlour-tui host --pack ${job.pack}${job.words ? ' --words LIST, with the same list' : ''}`,
    ]);
  }
  return 0;
}

async function readJob(flags: CardsFlags): Promise<CardsJob> {
  const names = (await givenNames(flags)) ?? [];
  const {
    variant,
    pack = Pack.create(
      variant.spec,
      readGames(flags.games ?? '1'),
      new Random(randomSeedOf(flags), 'pack'),
    ),
  } = await givenVariant(flags);
  if (flags.games !== undefined && readGames(flags.games) !== pack.games) {
    refuse(`Pack ${pack.code} has cards for ${counted(pack.games, 'game')}, not ${flags.games}.`);
  }
  const { cardsPerDeal } = variant;
  if (cardsPerDeal > 1 && Number(flags.perPage ?? cardsPerDeal) !== cardsPerDeal) {
    refuse(`${variant.title} is printed a strip to a page, so it takes no --per-page.`);
  }
  if (flags.perPage !== undefined && isWebPage(flags.out ?? '')) {
    refuse('--per-page is for paper, and that file is a web page.');
  }
  const count = flags.count ?? String(names.length * cardsPerDeal || CARDS_DEFAULTS.count);
  const books = readBooks(count, readCardNumber(flags.first), pack, names);
  if (books.count !== readCardCount(count)) {
    remark(`Tickets come in strips of ${cardsPerDeal}, so that makes ${books.count}.`);
  }
  return {
    pack: pack.code,
    words: wordsOf(variant.spec),
    ...books,
    perPage: Number(flags.perPage ?? 4),
    paper: flags.paper,
    savesInk: flags.saveInk ?? false,
    title: readLabel(flags.title ?? ''),
    names,
    font: flags.font,
  };
}
