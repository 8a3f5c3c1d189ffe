import { askForPlayers } from '../plain/bingo/play';
import type { Dialogue } from '../plain/dialogue';
import { variantFor } from '../state/bingo/kind-settings';
import { BINGO_SETTINGS, type BingoSettings, newBingo } from '../state/bingo/settings';
import type { OpenedSave } from '../state/core/tasks';
import { editDraft, openForm } from '../state/setup/drafts';
import { givenPlayers, KIND_FLAGS, PLAYER_OPTIONS, WORD_OPTIONS, wordsFor } from './files';
import { AUTO, randomSeedOf, wantsFullScreen } from './flags';
import { remark } from './output';
import { asNewGame, play } from './play';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  rows: BINGO_SETTINGS,
  options: {
    ...PLAYER_OPTIONS,
    ...WORD_OPTIONS,
    auto: AUTO,
    showCards: { flag: '--show-cards', help: 'In plain mode, print the cards after each game.' },
  },
  groups: {
    'Who plays': 'players roster column encoding human auto',
    'The games': `cards games wins show-cards ${KIND_FLAGS}`,
  },
  loaders: { words: (name, _, flags) => wordsFor(undefined, name, flags) },
  async run(flags, { draft, settings, storage }) {
    const randomSeed = randomSeedOf(flags);
    const players = await givenPlayers(flags);
    const dealt = (more: Partial<BingoSettings>): OpenedSave =>
      asNewGame(newBingo(settings(more), randomSeed));
    if (players || flags.auto || flags.json || draft.human) {
      return play(dealt({ players }), flags, storage);
    }

    // Whatever is wrong however many play is refused before any question is asked.
    variantFor(settings());
    if (wantsFullScreen(flags)) {
      const { openFullScreen } = await import('./full-screen');
      return openFullScreen(
        flags,
        (menu) =>
          editDraft(openForm(menu, 'bingo'), 'bingo', {
            ...draft,
            kind: { value: settings().kind },
          }),
        storage,
      );
    }
    const askAndDeal = async (dialogue: Dialogue): Promise<OpenedSave> => {
      dialogue.say(`Game code: ${randomSeed}`);
      return dealt(
        await askForPlayers(dialogue, draft.cardsEach && String(settings().cardsEach), remark),
      );
    };
    return (await import('./plain')).playPlain(askAndDeal, flags, storage);
  },
});
