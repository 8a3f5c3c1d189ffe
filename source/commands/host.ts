import { readRanges } from '../engine/night/card-ranges';
import { readNicknames } from '../services/readers/nicknames-file';
import { readStages } from '../services/readers/pattern-file';
import { readProgrammeFile } from '../services/readers/programme-file';
import { typedPath } from '../services/storage/paths';
import { variantFor } from '../state/bingo/kind-settings';
import { bookSizeOf, holdersOf } from '../state/cards/job';
import { presentIn } from '../state/core/remembered';
import { describeUncounted } from '../state/night/jackpots';
import { newNight, NIGHT_SETTINGS } from '../state/night/settings';
import { describeImplied, rowsOfGames } from '../state/setup/programme';
import { refuse } from '../text/input-error';
import {
  givenPlayers,
  KIND_FLAGS,
  loadWords,
  patternSource,
  ROSTER_OPTIONS,
  WORD_OPTIONS,
} from './files';
import { AUTO, FONT, randomSeedOf } from './flags';
import { remark, remarked } from './output';
import { asNewGame, play } from './play';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  rows: NIGHT_SETTINGS,
  options: {
    ...ROSTER_OPTIONS,
    ...WORD_OPTIONS,
    auto: { ...AUTO, help: 'Call by itself.' },
    font: FONT,
  },
  groups: {
    'The cards': `pack in-play tickets roster column encoding ${KIND_FLAGS}`,
    'The evening': 'title programme pattern price last-ball font',
    Calling: 'cage auto pace skip-unused voice voice-style language nicknames no-nicknames',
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
    remark(describeImplied(rowsOfGames(chosen.programme, 0)), describeUncounted(chosen.programme));
    const [last] = storage.remembered().packs;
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
