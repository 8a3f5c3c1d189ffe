import { humansOf } from '../../engine/tournament/moves';
import { aboutPlayers, type GameRules } from '../games/game-rules';
import { lastMove } from '../games/history';
import type { TournamentRecord } from './record';
import { tournamentReport } from './report';
import { standingsGrid } from './standings';
import { verifyTournament } from './verify';
import { isOver, tournamentView } from './view';
import { tournamentProgress } from './words';

export const THROW_IS_FINAL = 'A throw that has been revealed cannot be taken back.';

export const tournamentRules: GameRules<TournamentRecord> = {
  name: 'Paper, Scissors, Rock',
  firstScreen: {
    name: 'tournament',
    index: 0,
    typed: '',
    scroll: 0,
    winnersOf: undefined,
    isWide: false,
    look: undefined,
    board: undefined,
    keyed: undefined,
  },
  title: ({ setup }) => setup.title,
  about: ({ setup }) => aboutPlayers(setup.entrants),
  progress: tournamentProgress,
  isFinished: (record) => isOver(tournamentView(record)),
  doPeopleCompete: ({ setup }) => humansOf(setup).length > 0,
  verify: verifyTournament,
  table: (record) => standingsGrid(tournamentView(record)),
  report: tournamentReport,
  lingers: (_, { winnersOf }) => winnersOf !== undefined,
  whyNoUndo(record) {
    const move = lastMove(record);
    return move?.type === 'throws' &&
      humansOf(record.setup).some((human) => move.entrants.includes(human))
      ? THROW_IS_FINAL
      : undefined;
  },
  whyNotAutomatic: ({ setup }) =>
    setup.referee || humansOf(setup).length > 0
      ? `never decides a person's game, so it cannot go with ${setup.referee ? '--referee' : '--human'}.`
      : undefined,
};
