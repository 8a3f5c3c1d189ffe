import { readRanges } from '../engine/night/card-ranges';
import { readNicknames } from '../services/nicknames-file';
import { typedPath } from '../services/paths';
import { readStages } from '../services/pattern-file';
import { readProgrammeFile } from '../services/programme-file';
import { variantFor } from '../state/bingo/kind-settings';
import { bookSizeOf } from '../state/cards/book-size';
import { holdersOf } from '../state/cards/job';
import { describeImplied, rowsOfGames } from '../state/night/programme';
import { newNight, NIGHT_SETTINGS } from '../state/night/settings';
import { presentIn } from '../state/setup/known';
import { refuse } from '../text/input-error';
import { givenPlayers, loadWords, patternSource, ROSTER_OPTIONS, WORD_OPTIONS } from './files';
import { AUTO, FONT, randomSeedOf } from './flags';
import { remark, remarked } from './output';
import { asNewGame, play } from './play';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  table: NIGHT_SETTINGS,
  options: {
    ...ROSTER_OPTIONS,
    ...WORD_OPTIONS,
    auto: { ...AUTO, help: 'Call by itself.' },
    font: FONT,
  },
  loaders: {
    words: loadWords,
    // The flag counts in tickets, where set-up counts in books.
    inPlay: readRanges,
    patterns: (names, request) =>
      names.split(',').flatMap((name) => readStages(name, patternSource(request))),
    programme: (path, request) =>
      request.draft.patterns
        ? refuse('--pattern cannot be used with --programme.')
        : remarked(readProgrammeFile(typedPath(path), patternSource(request))),
    nicknames: (path, { settings }) =>
      remarked(readNicknames(typedPath(path), variantFor(settings({ nicknames: [] })))),
  },
  async run(flags, { draft, settings, storage }) {
    if (flags.roster !== undefined && !draft.pack) {
      refuse('--roster is for numbered cards, so it needs --pack.');
    }
    const players = await givenPlayers(flags);
    const chosen = settings(
      players && { holders: holdersOf(presentIn(players), 1, bookSizeOf(settings())) },
    );
    remark(describeImplied(rowsOfGames(chosen.programme, 0)));
    const [last] = storage.memory.packs();
    const game = {
      ...asNewGame(newNight(chosen, randomSeedOf(flags))),
      note:
        chosen.pack !== undefined || !last
          ? undefined
          : `No pack, so winners go by name. For the last one printed: --pack ${last.code}`,
      secondsPerCall: draft.secondsPerCall && chosen.secondsPerCall,
    };
    return play(game, { ...flags, isPaced: draft.secondsPerCall !== undefined }, storage);
  },
});
