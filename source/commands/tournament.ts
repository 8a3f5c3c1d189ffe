import { newTournament, TOURNAMENT_SETTINGS } from '../state/tournament/settings';
import { readName } from '../text/names';
import { givenPlayers, PLAYER_OPTIONS } from './files';
import { AUTO, FONT, randomSeedOf } from './flags';
import { asNewGame, play } from './play';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  table: TOURNAMENT_SETTINGS,
  options: {
    ...PLAYER_OPTIONS,
    humans: {
      flag: '--human <name>',
      help: 'Throw for this player yourself. Give it again for each person.',
      isRepeatable: true,
    },
    auto: { ...AUTO, help: 'Ask nothing: play the lowest unplayed seed each time.' },
    font: FONT,
  },
  async run(flags, { settings, storage }) {
    const humans = flags.humans?.map(readName) ?? [];
    const record = newTournament(
      settings({ humans, players: await givenPlayers(flags) }),
      randomSeedOf(flags),
    );
    return play(asNewGame(record), flags, storage);
  },
});
