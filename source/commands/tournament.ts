import { newTournament } from '../state/setup/new-tournament';
import { TOURNAMENT_SETTINGS } from '../state/setup/tournament-settings';
import { readName } from '../text/names';
import { givenPlayers, PLAYER_OPTIONS } from './files';
import { AUTO, FONT, randomSeedOf } from './flags';
import { asNewGame, play } from './play';
import { settingsCommand } from './settings-command';

export const setUp = settingsCommand({
  rows: TOURNAMENT_SETTINGS,
  options: {
    ...PLAYER_OPTIONS,
    players: {
      ...PLAYER_OPTIONS.players,
      help: 'Names, with commas between. Default: the 16 house players.',
    },
    humans: {
      flag: '--human <name>',
      help: 'Throw for this player yourself. Give it again for each person.',
      isRepeatable: true,
    },
    auto: { ...AUTO, help: 'Ask nothing: play the lowest unplayed seed each time.' },
    font: FONT,
  },
  groups: {
    'Who plays': 'players roster column encoding shuffle human opponents best-of auto',
    'The format': 'format bracket third-place rounds groups advance points tie-breaks',
    'With a referee': 'referee sport scores sides title season-points tables start minutes font',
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
