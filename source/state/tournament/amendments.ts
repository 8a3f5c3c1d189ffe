import { lowerFirst, range } from 'es-toolkit';
import type { TournamentMove } from '../../engine/tournament/moves';
import type { PSR } from '../../engine/tournament/psr';
import { refuse } from '../../text/input-error';
import { distinctFrom, readName } from '../../text/names';
import { counted, grouped } from '../../text/numbers';
import { tournamentFor, type TournamentRecord } from './record';
import { readRuling } from './rulings';
import type { Subject } from './screens';
import {
  allGames,
  gameView,
  type GameView,
  idOf,
  isDrawable,
  isOver,
  isPlayed,
  loserOf,
  namesIn,
  roundOf,
  tournamentView,
} from './view';
import { describeResult } from './words';

export type Candidate = { label: string; entrant?: number; game?: GameView };
/** A move, and what to ask before making it if it can clear results. */
export type Amendment = { move: TournamentMove; question?: readonly string[] };

export const WHICH_ONE: Record<Subject, string> = {
  result: 'Which result is wrong?',
  name: 'Whose name is wrong?',
  latecomer: 'Whose bye does the latecomer take?',
  withdrawal: 'Who withdraws?',
};

const NO_CANDIDATES: Record<Subject, string> = {
  result: 'There is no result to correct yet.',
  name: 'There is nobody to rename.',
  latecomer: 'There is no bye left whose holder has yet to play.',
  withdrawal: 'There is nobody left to withdraw.',
};

const MOST_GAMES_NAMED = 12;

export function candidatesFor(record: TournamentRecord, subject: Subject): Candidate[] {
  const view = tournamentView(record);
  const person = (entrant: number): Candidate => ({ label: view.names[entrant]!, entrant });
  switch (subject) {
    case 'result':
      return view.rounds
        .flatMap(({ title, games }) =>
          games
            .filter(isCorrectable)
            .map((game) => ({ label: `${title}: ${describeResult(game, view.names)}`, game })),
        )
        .reverse();
    case 'name':
      return range(view.names.length).map(person);
    case 'withdrawal':
      return view
        .placings()
        .flatMap(({ entrant, isOut }) =>
          isOut || isOver(view) || view.withdrawn.has(entrant) || entrant === view.champion
            ? []
            : [entrant],
        )
        .sort((a, b) => a - b)
        .map(person);
    case 'latecomer':
      // The lowest seed has the weakest claim to a bye, so it is offered first.
      return tournamentFor(record)
        .openByes.reverse()
        .map((entrant) => ({ label: `Play ${view.names[entrant]}`, entrant }));
  }
}

/** Nothing, where there is nobody to choose: a latecomer who needs no bye is only asked for a name. */
export function requireCandidates(
  record: TournamentRecord,
  subject: Subject,
): Candidate[] | undefined {
  if (subject === 'latecomer') {
    const { isOpenToAll, format } = tournamentFor(record);
    if (isOpenToAll) return undefined;
    if (format.door === 'closed') {
      refuse('It is too late to join: there is no round left for a latecomer.');
    }
  }
  const candidates = candidatesFor(record, subject);
  return candidates.length > 0 ? candidates : refuse(NO_CANDIDATES[subject]);
}

export function isCorrectable(game: GameView): boolean {
  return isPlayed(game) && !game.isWalkover;
}

/** Where only a winner was recorded, the one thing that is usually wrong is who. */
export function isReversible({ setup }: TournamentRecord, game: GameView): boolean {
  return !setup.scores && game.winner !== undefined && game.sets.length === 0;
}

export function reversal(record: TournamentRecord, game: GameView): Amendment {
  const { names } = tournamentView(record);
  const winner = loserOf(game)!;
  const question = `${describeResult(game, names)}. Make ${names[winner]} the winner instead?`;
  return withConsequence(record, { type: 'correction', ...idOf(game), winner }, () => question);
}

export function resultQuestion(record: TournamentRecord, game: GameView): string {
  const { names } = tournamentView(record);
  const [left, right] = namesIn(game, names);
  const winner = record.setup.scores
    ? ''
    : `1 or 2 for the winner, ${isDrawable(tournamentView(record), game) ? 'd for a draw, ' : ''}`;
  return `${describeResult(game, names)}. What was the result of ${left} v ${right}? Type a score such as 21-17, ${winner}x1 or x2 for the one who forfeits, or xx for both.`;
}

export function newResult(record: TournamentRecord, game: GameView, typed: string): Amendment {
  const { names } = tournamentView(record);
  const ruling = readRuling(typed, namesIn(game, names), record.setup.scores ?? false);
  return withConsequence(record, { type: 'new-result', ...idOf(game), ruling }, (after) => {
    const changed = gameView(after, after.pairing(idOf(game))!);
    return `${describeResult(game, names)}. Change that to: ${describeResult(changed, names)}?`;
  });
}

export function withdrawal(record: TournamentRecord, entrant: number): Amendment {
  const view = tournamentView(record);
  const after = tournamentFor(record);
  const { move } = after.make({ type: 'withdrawal', entrant });
  const before = new Set(
    allGames(view)
      .filter(isPlayed)
      .map((game) => `${game.round} ${game.seeds[0]}`),
  );
  const forfeited = after.format.schedule.flatMap((round) => {
    const game = round.gameOf(entrant);
    return game?.isWalkover && !before.has(`${game.round} ${game.seeds[0]}`)
      ? [namesIn(gameView(after, game), view.names).join(' v ')]
      : [];
  });
  const consequence =
    forfeited.length === 0
      ? 'No game is waiting, and any that comes is forfeited or not paired.'
      : `This forfeits ${counted(forfeited.length, 'game')}: ${some(forfeited)}.`;
  return {
    move,
    question: [`Withdraw ${view.names[entrant]}? Their results so far stand.`, consequence],
  };
}

export function nameQuestion(
  record: TournamentRecord,
  subject: Subject,
  entrant: number | undefined,
): string {
  if (entrant === undefined) return 'Who is joining?';
  const name = tournamentView(record).names[entrant];
  return subject === 'name' ? `New name for ${name}` : `Who plays ${name}?`;
}

/** Gives a typed name to the entrant, or to a latecomer, who takes the entrant's bye if there is one. */
export function naming(
  record: TournamentRecord,
  subject: Subject,
  entrant: number | undefined,
  typed: string,
): Amendment {
  const { names, hasTables } = tournamentView(record);
  const others = subject === 'name' ? names.toSpliced(entrant!, 1) : names;
  const wanted = readName(typed);
  const name = distinctFrom(others, wanted);
  if (subject === 'name') return { move: { type: 'rename', entrant: entrant!, name } };
  const namesake = name === wanted ? '' : `${wanted} is signed up already. `;
  return withConsequence(record, { type: 'latecomer', name, opponent: entrant }, (after) => {
    if (entrant !== undefined) return `${namesake}Let ${name} play ${names[entrant]} in round 1?`;
    const table = after.format.tables.find(({ entrants }) => entrants.includes(names.length));
    return `${namesake}Let ${name} join${table?.name ? ` ${table.name}` : ''}?${hasTables ? '' : ' The draw is made again.'}`;
  });
}

/** Tries the move on a spare engine, to say what would fall with it. */
function withConsequence(
  record: TournamentRecord,
  proposed: TournamentMove,
  ask: (after: PSR) => string,
): Amendment {
  const view = tournamentView(record);
  const after = tournamentFor(record);
  const { move, fallen } = after.make(proposed);
  const games = fallen.map(
    ({ round, entrants: [a, b] }) =>
      `${view.names[a]} v ${view.names[b]} (${lowerFirst(roundOf(view, round).title)})`,
  );
  const consequence =
    games.length === 0
      ? 'No later result is affected.'
      : `This clears ${counted(games.length, 'later result')}: ${some(games)}.`;
  return { move, question: [ask(after), consequence] };
}

function some(games: readonly string[]): string {
  const rest = games.length - MOST_GAMES_NAMED;
  return (
    games.slice(0, MOST_GAMES_NAMED).join(', ') + (rest > 0 ? ` and ${grouped(rest)} more` : '')
  );
}

export function describeAmended(move: TournamentMove): string {
  if (move.type === 'rename') return `The name is now ${move.name}.`;
  if (move.type === 'withdrawal') return 'The player has withdrawn.';
  return move.type === 'latecomer' ? `${move.name} is in.` : 'The result is changed.';
}
