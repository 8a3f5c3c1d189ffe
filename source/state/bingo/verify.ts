import { isDeepStrictEqual } from 'node:util';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { refuse, within } from '../../text/input-error';
import { ballsThrough, type BingoRecord, moveFor, seatPlayers } from './record';
import { checkBingoPlayers, readCardsEach, readWins } from './setup';

/** Refuses a record that no real session could have made. */
export function verifyBingo({ setup, moves }: BingoRecord): void {
  const { players, games, winsPerGame } = setup;
  checkBingoPlayers(players.map(({ name }) => name));
  const cardsEach = readCardsEach(String(players[0]!.cards.length), players.length);
  readWins(String(winsPerGame), cardsEach * players.length);
  for (const { name, cards } of players) {
    if (cards.length !== cardsEach) {
      refuse(`${name} has a different number of cards from the others.`);
    }
    if (!cards.every((card) => BingoCard.isLegal(card))) refuse(`${name} has an impossible card.`);
  }

  const manager = seatPlayers(setup);
  let game = 1;
  moves.forEach((move, index) => {
    within(`move ${index + 1}`, () => {
      if (move.game !== game || game > games) refuse(`Game ${move.game} is out of order.`);
      // Wins never fall within a game, so only its last move needs checking.
      if (!move.winners && index < moves.length - 1) return;
      const balls = ballsThrough(moves, index);
      manager.restore(game, balls.slice(0, -1));
      if (manager.isGameOver(winsPerGame)) refuse('A ball was drawn after the game was won.');
      manager.restore(game++, balls);
      if (!isDeepStrictEqual(moveFor(manager, balls, winsPerGame).winners, move.winners)) {
        refuse('The winners do not follow from the cards and the balls.');
      }
    });
  });
}
