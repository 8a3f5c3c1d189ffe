import { printCards } from '../services/printing/print';
import { typedPath } from '../services/storage/paths';
import { adviceOnLength, describeForecast } from '../state/cards/forecast';
import { booksOf, describeJob, packOf, rowsOf, WHOLE_STRIP } from '../state/cards/job';
import { agreeingWith } from '../state/cards/printed';
import { CARDS_SETTINGS, newCardsJob, USUAL_FILE } from '../state/cards/settings';
import { printedPack } from '../state/core/remembered';
import { ProgressBar } from '../terminal/progress-bar';
import {
  givenPlayers,
  KIND_FLAGS,
  loadWords,
  rememberedPack,
  ROSTER_OPTIONS,
  WORD_OPTIONS,
} from './files';
import { FORCE, randomSeedOf } from './flags';
import { commandToType, print, printJson, remark } from './output';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  rows: CARDS_SETTINGS,
  options: { ...ROSTER_OPTIONS, ...WORD_OPTIONS, force: FORCE },
  groups: {
    'What to print': `title count games tickets roster column encoding ${KIND_FLAGS}`,
    'More of an earlier pack': 'pack first',
    'The file': 'out force per-page paper save-ink font',
  },
  loaders: { words: loadWords },
  async run(flags, { settings, storage }) {
    const chosen = settings({ players: await givenPlayers(flags) });
    const wanted = newCardsJob(chosen, randomSeedOf(flags));
    const job = agreeingWith(rememberedPack(storage, wanted.pack), wanted);
    const isStrip = chosen.tickets === WHOLE_STRIP;
    if (job.count !== chosen.count) {
      remark(
        `Tickets come in ${isStrip ? 'strips' : 'books'} of ${chosen.tickets}, so that makes ${job.count}.`,
      );
    }
    const advice = adviceOnLength(job, chosen);
    remark(advice && `${describeForecast(job)} ${advice}`);
    const out = chosen.file ?? (flags.json ? undefined : `${USUAL_FILE}.pdf`);
    let files: string[] = [];
    if (out !== undefined) {
      const progress = new ProgressBar(`Making the ${packOf(job).variant.nouns.card}s`);
      const printed = await printCards(
        job,
        typedPath(out),
        flags.force ?? false,
        progress.show,
      ).finally(progress.clear);
      files = printed.paths;
      storage.memory.rememberPack(job);
      remark(printed.note, ...storage.memory.takeNotes());
    }

    if (flags.json) {
      const cards = booksOf(job)
        .flat()
        .map(({ numbers, ...card }) => ({ ...card, rows: rowsOf(numbers, packOf(job).variant) }));
      printJson({ pack: job.pack, file: files[0], callSheet: files[1], cards });
    } else {
      const needsList = job.words && !printedPack(storage.memory.remembered(), job.pack);
      print(flags, [
        `${describeJob(job)}.`,
        ...files,
        `To call the night: ${commandToType()} host --pack ${job.pack}${isStrip ? '' : ` --tickets ${chosen.tickets}`}${needsList ? ' --words LIST, with the same list' : ''}`,
      ]);
    }
    return 0;
  },
});
