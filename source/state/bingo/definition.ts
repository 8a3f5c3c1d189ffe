import { countBy, isEqual } from 'es-toolkit';
import { refuse, within } from '../../text/input-error';
import { abridged, counted, ordinal } from '../../text/numbers';
import { aboutPlayers, type GameDefinition } from '../core/game-definition';
import { lastMove } from '../core/history';
import { PACES, USUAL_MARKING_PACE } from '../core/pace';
import { checkBingoPlayers, readCardsEach, readWins } from './limits';
import { describeBall, isBingoFinished, variantIn, type BingoRecord } from './record';
import { bingoView, namesOf } from './view';
import { currentWins } from './win-log';

export const BINGO: GameDefinition<BingoRecord> = {
  name: 'Bingo',
  firstScreen: () => ({
    name: 'bingo',
    card: undefined,
    scroll: 0,
    showsFlashboard: false,
    lingers: false,
    typed: '',
    dauber: undefined,
  }),
  about: ({ setup }) => aboutPlayers(namesOf(setup)),
  progress: (record) =>
    isBingoFinished(record)
      ? `${counted(record.setup.games, 'game')} played`
      : describeBall(record),
  isFinished: isBingoFinished,
  doPeopleCompete: ({ setup }) => setup.human !== undefined,
  verify: verifyBingo,
  resultsGrid: (record) => [
    ['Place', 'Name', 'Wins'],
    ...bingoView(record).standings.map(({ place, name, wins }) => [place, name, wins]),
  ],
  chat: (record) =>
    abridged(
      bingoView(record).standings.map(
        ({ place, name, wins }) => `${ordinal(place)} ${name}, ${counted(wins, 'win')}`,
      ),
      7,
    ),
  lingers: (record) => lastMove(record)?.winners !== undefined,
  firstPace: ({ setup: { human, msPerBall = USUAL_MARKING_PACE } }) =>
    human === undefined ? undefined : PACES.indexOf(msPerBall),
  whyNotAutomatic: ({ setup }, isUnattended) =>
    isUnattended && setup.human !== undefined
      ? "never marks a person's cards, so it cannot go with --human."
      : undefined,
};

/** Refuses a record that no real session could have made. */
function verifyBingo(record: BingoRecord): void {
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

  let game = 1;
  moves.forEach((move, index) => {
    within(`move ${index + 1}`, () => {
      if (move.game !== game || game > games) refuse(`Game ${move.game} is out of order.`);
      if (move.balls.length === 0 && human === undefined) refuse('It draws no ball.');
      // Wins never fall within a game, so only its last move needs checking.
      if (!move.winners && index < moves.length - 1) return;
      const byCall = currentWins({ ...record, cursor: index + 1 });
      const wins = byCall.flat();
      const winsBeforeLastBall = wins.length - (byCall.at(-1)?.length ?? 0);
      if (winsBeforeLastBall >= winsPerGame) refuse('A ball was drawn after the game was won.');
      game++;
      const isLastChance = human !== undefined && !move.winners;
      const isOver = wins.length >= winsPerGame || byCall.length === variant.balls.length;
      const winners = Object.entries(countBy(wins, ({ card }) => Math.floor(card / cardsEach))).map(
        ([player, count]) => [Number(player), count],
      );
      if (!isLastChance && !isEqual(isOver ? winners : undefined, move.winners)) {
        refuse('The winners do not follow from the cards and the balls.');
      }
    });
  });
}
