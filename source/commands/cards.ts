import { typedPath } from '../services/paths';
import { printCards } from '../services/printing';
import { WHOLE_STRIP } from '../state/cards/book-size';
import { adviceOnLength, describeForecast } from '../state/cards/forecast';
import { booksOf, describeJob, packOf, rowsOf } from '../state/cards/job';
import { CARDS_SETTINGS, newCardsJob, USUAL_FILE } from '../state/cards/settings';
import { ProgressBar } from '../terminal/progress-bar';
import { givenPlayers, loadWords, rememberedPack, ROSTER_OPTIONS, WORD_OPTIONS } from './files';
import { FORCE, randomSeedOf } from './flags';
import { COMMAND, print, printJson, remark } from './output';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  table: CARDS_SETTINGS,
  options: { ...ROSTER_OPTIONS, ...WORD_OPTIONS, force: FORCE },
  loaders: { words: loadWords },
  async run(flags, { settings, storage }) {
    const chosen = settings({ players: await givenPlayers(flags) });
    const job = newCardsJob(chosen, randomSeedOf(flags));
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
      remark(printed.note, storage.memory.rememberPack(job).trouble);
    }

    if (flags.json) {
      const cards = booksOf(job)
        .flat()
        .map(({ numbers, ...card }) => ({ ...card, rows: rowsOf(numbers, packOf(job).variant) }));
      printJson({ pack: job.pack, file: files[0], callSheet: files[1], cards });
    } else {
      const needsList = job.words && !rememberedPack(storage, job.pack);
      print(flags, [
        `${describeJob(job)}.`,
        ...files,
        `To call the night: ${COMMAND} host --pack ${job.pack}${isStrip ? '' : ` --tickets ${chosen.tickets}`}${needsList ? ' --words LIST, with the same list' : ''}`,
      ]);
    }
    return 0;
  },
});
