import { formatOf } from '../../engine/formats';
import { winsNeeded } from '../../engine/tournament/moves';
import { counted } from '../../text/numbers';
import { type AppState, topScreen } from '../core/app-state';
import { recordOf } from '../core/session';
import type { TournamentRecord } from '../formats/record';
import { isUsualKnockout } from '../tournament/other-formats';
import { RULE } from '../tournament/story';
import { isDuel } from '../tournament/view';

/** What the help page begins with: how this game is played, or what this screen is for. */
export function howToPlay(state: AppState): string | undefined {
  switch (topScreen(state).name) {
    case 'tournament':
    case 'match':
      return `${RULE} A tie is thrown again. ${howGamesAreMade(recordOf(state, 'tournament'))}`;
    case 'bingo': {
      const { human, winsPerGame, games } = recordOf(state, 'bingo').setup;
      const marking =
        human === undefined
          ? 'Every card that has it is marked.'
          : 'Mark it on your own card: the others mark theirs.';
      return `Each ball is drawn at random. ${marking} A full line on a card is a win, and a game ends once there ${winsPerGame === 1 ? 'is 1 win' : `are ${winsPerGame} wins`}. Whoever has most after ${counted(games, 'game')} comes first.`;
    }
    case 'referee':
      return 'The players play in the room, and you record who won. Choose a game and press Enter. The standings and the next games follow, and anything can be corrected later.';
    case 'night':
      return 'Call the balls one by one. When somebody shouts, press v and check their card. Once a prize is won, press c to play on for the next. Everything is saved as you go.';
    case 'form':
      return 'Every row has a value already, so change only those that you want to. A row that ends in dots has more to open.';
    default:
      return undefined;
  }
}

function howGamesAreMade(record: TournamentRecord): string {
  const { bestOf } = record.setup;
  const length = bestOf > 1 ? `A game goes to the first to win ${winsNeeded(bestOf)} throws. ` : '';
  if (isDuel(record)) return `${length}Each throw stays hidden until both have been made.`;
  const rounds = isUsualKnockout(record)
    ? 'The lowest seed meets the highest, and the winners are seeded afresh for the next round, until one is left.'
    : formatOf(record.setup).summary;
  return `${length}Choose a player, and they play their opponent. ${rounds}`;
}
