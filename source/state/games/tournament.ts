import { formatOf } from '../../engine/formats';
import { humansOf } from '../../engine/tournament/moves';
import { aboutPlayers, type GameDefinition } from '../core/game-definition';
import type { TournamentRecord } from '../formats/record';
import { tournamentChat, tournamentReport } from '../formats/reports';
import { placesGrid } from '../formats/standings';
import { verifyTournament } from '../formats/verify';
import { isOver, tournamentView } from '../formats/view';
import { tournamentProgress } from '../formats/words';
import { AFTER_A_MOVE } from '../referee/screens';
import { BEFORE_A_GAME } from '../tournament/screens';
import { isDuel, playView } from '../tournament/view';

export const TOURNAMENT: GameDefinition<TournamentRecord> = {
  name: 'Paper, Scissors, Rock',
  firstScreen: ({ setup }) =>
    setup.referee ? { name: 'referee', ...AFTER_A_MOVE } : { name: 'tournament', ...BEFORE_A_GAME },
  title: ({ setup }) => setup.title,
  untitled: ({ setup }) => (setup.referee ? formatOf(setup).title : undefined),
  about: ({ setup }) => aboutPlayers(setup.entrants),
  progress: (record) => (isDuel(record) ? playView(record).progress : tournamentProgress(record)),
  isFinished: (record) => isOver(tournamentView(record)),
  doPeopleCompete: ({ setup }) => humansOf(setup).length > 0,
  verify: verifyTournament,
  resultsGrid: (record) => placesGrid(tournamentView(record)),
  report: tournamentReport,
  chat: tournamentChat,
  lingers: (_, screen) => screen.name === 'tournament' && screen.showsWinners,
  whyNotAutomatic: ({ setup }) =>
    setup.referee || humansOf(setup).length > 0
      ? `never decides a person's game, so it cannot go with ${setup.referee ? '--referee' : '--human'}.`
      : undefined,
};
