import { aboutPlayers, type GameRules } from '../game-rules';
import { lastMove } from '../history';
import { bingoProgress, type BingoRecord, isBingoFinished } from './record';
import { verifyBingo } from './verify';
import { bingoView, namesOf } from './view';

export const bingoRules: GameRules<BingoRecord> = {
  name: 'Bingo',
  firstScreen: { name: 'bingo', card: undefined, scroll: 0, showsBoard: false, lingers: false },
  about: ({ setup }) => aboutPlayers(namesOf(setup)),
  progress: bingoProgress,
  isFinished: isBingoFinished,
  doPeopleCompete: () => false,
  verify: verifyBingo,
  table: (record) => [
    ['Place', 'Name', 'Wins'],
    ...bingoView(record).standings.map(({ place, name, wins }) => [place, name, wins]),
  ],
  lingers: (record) => lastMove(record)?.winners !== undefined,
};
