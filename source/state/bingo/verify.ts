import { isEqual } from 'es-toolkit';
import { refuse, within } from '../../text/input-error';
import { checkBingoPlayers, readCardsEach, readWins } from './limits';
import { type BingoRecord, currentGame, moveFor, seatPlayers, variantIn } from './record';

/** Refuses a record that no real session could have made. */
export function verifyBingo(record: BingoRecord): void {
  const { setup, moves } = record;
  const { players, games, winsPerGame, human } = setup;
  const variant = variantIn(record);
  checkBingoPlayers(players.map(({ name }) => name));
  const cardsEach = readCardsEach(String(players[0]!.cards.length), players.length);
  readWins(String(winsPerGame), cardsEach * players.length, variant);
  if (human !== undefined && human >= players.length) {
    refuse('The human is not one of the players.');
  }
  for (const { name, cards } of players) {
    if (cards.length !== cardsEach) {
      refuse(`${name} has a different number of cards from the others.`);
    }
    if (!cards.every((card) => variant.isLegal(card))) refuse(`${name} has an impossible card.`);
  }

  const manager = seatPlayers(setup);
  let game = 1;
  moves.forEach((move, index) => {
    within(`move ${index + 1}`, () => {
      if (move.game !== game || game > games) refuse(`Game ${move.game} is out of order.`);
      if (move.balls.length === 0 && human === undefined) refuse('It draws no ball.');
      // Wins never fall within a game, so only its last move needs checking.
      if (!move.winners && index < moves.length - 1) return;
      const { balls, daubs } = currentGame({ ...record, cursor: index + 1 });
      manager.restore(
        game,
        balls.slice(0, -1),
        daubs && {
          ...daubs,
          calls: daubs.calls.map((calls) => calls.map((call) => (call < balls.length ? call : 0))),
        },
      );
      if (manager.isGameOver(winsPerGame)) refuse('A ball was drawn after the game was won.');
      manager.restore(game++, balls, daubs);
      const isLastChance = human !== undefined && !move.winners;
      if (!isLastChance && !isEqual(moveFor(manager, balls, winsPerGame).winners, move.winners)) {
        refuse('The winners do not follow from the cards and the balls.');
      }
    });
  });
}
