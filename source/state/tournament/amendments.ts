import type { TournamentMove } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { distinctFrom, readName } from '../../text/names';
import { counted } from '../../text/numbers';
import { tournamentFor, type TournamentRecord } from './record';
import type { Subject } from './screens';
import { allGames, type GameView, idOf, loserOf, roundOf, tournamentView } from './view';
import { describeResult } from './words';

export type Candidate = { label: string; entrant: number; game?: GameView };
/** A move, and what to ask before making it if it can clear results. */
export type Amendment = { move: TournamentMove; question?: readonly string[] };

export const WHICH_ONE: Record<Subject, string> = {
  result: 'Which result is wrong?',
  name: 'Whose name is wrong?',
  bye: 'Whose bye does the latecomer take?',
};

const NO_CANDIDATES: Record<Subject, string> = {
  result: 'There is no result to correct yet.',
  name: 'There is nobody to rename.',
  bye: 'There is no bye left whose holder has yet to play.',
};

export function candidatesFor(record: TournamentRecord, subject: Subject): Candidate[] {
  const view = tournamentView(record);
  switch (subject) {
    case 'result':
      return allGames(view)
        .filter((game) => loserOf(game) !== undefined)
        .reverse()
        .map((game) => ({
          label: `${roundOf(view, game.round).title}: ${describeResult(game, view.names)}`,
          entrant: loserOf(game)!,
          game,
        }));
    case 'name':
      return view.names.map((label, entrant) => ({ label, entrant }));
    case 'bye':
      // The lowest seed has the weakest claim to a bye, so it is offered first.
      return tournamentFor(record)
        .openByes.reverse()
        .map((entrant) => ({ label: `Play ${view.names[entrant]}`, entrant }));
  }
}

export function requireCandidates(record: TournamentRecord, subject: Subject): Candidate[] {
  const candidates = candidatesFor(record, subject);
  return candidates.length > 0 ? candidates : refuse(NO_CANDIDATES[subject]);
}

export function correction(record: TournamentRecord, game: GameView): Amendment {
  const { names } = tournamentView(record);
  const winner = loserOf(game)!;
  const question = `${describeResult(game, names)}. Make ${names[winner]} the winner instead?`;
  return withConsequence(record, question, { type: 'correction', ...idOf(game), winner });
}

export function nameQuestion(record: TournamentRecord, subject: Subject, entrant: number): string {
  const name = tournamentView(record).names[entrant];
  return subject === 'name' ? `New name for ${name}` : `Who plays ${name}?`;
}

/** Gives a typed name to the entrant, or to the latecomer who takes the entrant's bye. */
export function naming(
  record: TournamentRecord,
  subject: Subject,
  entrant: number,
  typed: string,
): Amendment {
  const { names } = tournamentView(record);
  const others = subject === 'name' ? names.toSpliced(entrant, 1) : names;
  const name = distinctFrom(others, readName(typed));
  if (subject === 'name') return { move: { type: 'rename', entrant, name } };
  const question = `Let ${name} play ${names[entrant]} in round 1?`;
  return withConsequence(record, question, { type: 'latecomer', name, opponent: entrant });
}

/** Tries the move on a spare engine, to say what would fall with it. */
function withConsequence(
  record: TournamentRecord,
  question: string,
  move: TournamentMove,
): Amendment {
  const view = tournamentView(record);
  const { names } = view;
  const fallen = tournamentFor(record)
    .apply(move)
    .map(
      ({ round, entrants: [a, b] }) =>
        `${names[a]} v ${names[b]} (${roundOf(view, round).title.toLowerCase()})`,
    );
  const consequence =
    fallen.length === 0
      ? 'No later result is affected.'
      : `This clears ${counted(fallen.length, 'later result')}: ${fallen.join(', ')}.`;
  return { move, question: [question, consequence] };
}

export function describeAmended(move: TournamentMove): string {
  if (move.type === 'rename') return `The name is now ${move.name}.`;
  return move.type === 'latecomer' ? `${move.name} is in.` : 'The result is changed.';
}
