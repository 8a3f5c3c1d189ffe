import { formatOf } from '../../engine/tournament/formats';
import { humansOf } from '../../engine/tournament/moves';
import type { Section } from '../../text/markdown';
import { grouped } from '../../text/numbers';
import { aboutPlayers, type GameRules } from '../games/game-rules';
import { lastMove } from '../games/history';
import { describeAbsences } from './absence-words';
import { tournamentChat } from './chat';
import { isPlayed } from './game-view';
import { gamesToPlay } from './queue';
import type { PublicTournament, TournamentRecord } from './record';
import { AFTER_A_MOVE } from './screens';
import { standingsGrid, tableGrids } from './standings';
import { verifyTournament } from './verify';
import { isBracketDrawn, isOver, tournamentView } from './view';
import { describeChoice, describeResult, footnotes, namesAway, tournamentProgress } from './words';

const MOST_NEXT_GAMES = 16;

export const THROW_IS_FINAL = 'A throw that has been revealed cannot be taken back.';

export const tournamentRules: GameRules<TournamentRecord> = {
  name: 'Paper, Scissors, Rock',
  firstScreen: { name: 'tournament', isWholeScreen: false, ...AFTER_A_MOVE },
  title: ({ setup }) => setup.title,
  untitled: ({ setup }) => (setup.referee ? formatOf(setup).title : undefined),
  about: ({ setup }) => aboutPlayers(setup.entrants),
  progress: tournamentProgress,
  isFinished: (record) => isOver(tournamentView(record)),
  doPeopleCompete: ({ setup }) => humansOf(setup).length > 0,
  verify: verifyTournament,
  table: (record) => standingsGrid(tournamentView(record)),
  report: tournamentReport,
  chat: tournamentChat,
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

/** For sharing: what is to come, how things stand, and every result. */
function tournamentReport(record: PublicTournament): Section[] {
  const view = tournamentView(record);
  const { names, hasTables } = view;
  const { playing, waiting } = gamesToPlay(view);
  const next = waiting.slice(0, MOST_NEXT_GAMES).map((choice) => describeChoice(choice, view));
  if (waiting.length > next.length) next.push(`and ${grouped(waiting.length - next.length)} more`);
  const standings = standingsGrid(view).map((row) => row.slice(0, 4));
  return [
    { heading: 'Now playing', items: playing.map((choice) => describeChoice(choice, view)) },
    { heading: 'Up next', items: next },
    { heading: 'Away', items: namesAway(view) },
    ...(!hasTables || isBracketDrawn(view) ? [{ heading: 'Standings', grid: standings }] : []),
    { heading: 'Notes', items: footnotes(view) },
    ...tableGrids(view),
    ...view.rounds.map((round) => ({
      heading: round.title,
      items: [
        ...round.games.filter(isPlayed).map((game) => describeResult(game, names)),
        ...describeAbsences(round, names),
      ],
    })),
  ];
}
