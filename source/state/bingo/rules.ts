import { PACE_FOR_A_PERSON } from '../app/pace';
import { aboutPlayers, type GameRules } from '../games/game-rules';
import { lastMove } from '../games/history';
import { bingoProgress, type BingoRecord, isBingoFinished } from './record';
import { verifyBingo } from './verify';
import { bingoView, namesOf } from './view';

export const bingoRules: GameRules<BingoRecord> = {
  name: 'Bingo',
  firstScreen: {
    name: 'bingo',
    card: undefined,
    scroll: 0,
    showsBoard: false,
    lingers: false,
    typed: '',
    dauber: undefined,
  },
  about: ({ setup }) => aboutPlayers(namesOf(setup)),
  progress: bingoProgress,
  isFinished: isBingoFinished,
  doPeopleCompete: ({ setup }) => setup.human !== undefined,
  verify: verifyBingo,
  table: (record) => [
    ['Place', 'Name', 'Wins'],
    ...bingoView(record).standings.map(({ place, name, wins }) => [place, name, wins]),
  ],
  lingers: (record) => lastMove(record)?.winners !== undefined,
  firstPace: ({ setup }) => (setup.human === undefined ? undefined : PACE_FOR_A_PERSON),
  whyNotAutomatic: ({ setup }, isUnattended) =>
    isUnattended && setup.human !== undefined
      ? "never marks a person's cards, so it cannot go with --human."
      : undefined,
};
