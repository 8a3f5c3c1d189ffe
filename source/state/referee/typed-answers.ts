import { at, chunk } from 'es-toolkit';
import type { PublicSetup, Ruling } from '../../engine/formats/moves';
import { deciderOf, setsWon } from '../../engine/formats/pairing';
import { exampleScoreOf, sportOf } from '../../engine/referee/sports';
import { type Pair, winsNeeded } from '../../engine/tournament/moves';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { matchNames } from '../../text/names';
import { listed } from '../../text/numbers';
import type { Choice } from '../formats/game-view';
import { isStillIn } from '../formats/standings';
import type { TournamentView } from '../formats/view';

const SCORE = /^\d{1,4}([\s,;:–-]+\d{1,4})+$/;
/** A level score, with what decided it in brackets: `1-1 (4-3)`, or `1-1 (4-3 pens)`. */
const DECIDED_SCORE = /^(\d{1,4})[\s:–-]+\1\s*\(\s*\d{1,4}[\s:–-]+\d{1,4}[a-z\s-]*\)?$/i;
/** The results as chess players write them. */
const WRITTEN_RESULTS = new Map<string, Ruling>([
  ['1-0', { type: 'point', winner: 0 }],
  ['0-1', { type: 'point', winner: 1 }],
  ...['½-½', '1/2-1/2', '½', '1/2'].map((draw) => [draw, { type: 'draw' }] as const),
]);

/** Whether results are written as chess players write them, and there are no scores. */
export const writesResults = (setup: PublicSetup): boolean =>
  !setup.scores && (sportOf(setup)?.writesResultsAsScores ?? false);

/** Reads a score such as `21-17`, `21 17` or `21:17`, left player first, with as many sets as were played. */
export function readScore(text: string, setup: PublicSetup): Ruling {
  const result =
    sportOf(setup)?.writesResultsAsScores &&
    WRITTEN_RESULTS.get(text.replace(/\s/g, '').replace(/[:–]/, '-'));
  if (result) return result;
  if (writesResults(setup)) refuse(`${quoted(text)} is not a result. Type 1-0, 0-1 or 1/2-1/2.`);
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (![SCORE, DECIDED_SCORE].some((form) => form.test(text.trim())) || numbers.length % 2 === 1) {
    refuse(
      `${quoted(text)} is not a score. Type one such as ${exampleScoreOf(setup)}, with the left player first.`,
    );
  }
  const sets = chunk(numbers, 2) as [number, number][];
  if (setup.bestOf > 1) checkBestOf(sets, setup);
  else if (sets.length > 1 && !deciderOf({ sets })) checkFreeSets(sets, setup);
  return { type: 'score', sets };
}

type Sets = readonly Pair<number>[];

/** The sets that each side won. A level set is refused, since no game has one. */
function setsWonIn(sets: Sets): Pair<number> {
  const level = sets.find(([left, right]) => left === right);
  if (level) refuse(`A set cannot end level, as ${level.join('–')} does.`);
  return setsWon(sets);
}

/** Refuses a score that is not a whole best of so many: the sets won, or every set up to the one that decided it. */
function checkBestOf(sets: Sets, setup: PublicSetup): void {
  const { bestOf } = setup;
  const set = sportOf(setup)?.setWord ?? 'set';
  const needed = winsNeeded(bestOf);
  const won = sets.length === 1 ? sets[0]! : setsWonIn(sets);
  const isWhole = Math.max(...won) === needed && Math.min(...won) < needed;
  if (!isWhole) {
    refuse(
      `That is ${won.join('–')} in ${set}s, and a best of ${bestOf} is won with ${needed}. Type the ${set}s won, such as ${needed}-${needed - 1}, or every ${set}'s score.`,
    );
  }
  if (sets.length > 1 && Math.max(...setsWonIn(sets.slice(0, -1))) === needed) {
    refuse(`A best of ${bestOf} was over before that last ${set}.`);
  }
}

/**
 * Checks sets where no number of them was set up: any number is taken, if the sport has sets and
 * somebody won more.
 */
function checkFreeSets(sets: Sets, setup: PublicSetup): void {
  const sport = sportOf(setup);
  if (sport && !sport.bestOf) {
    refuse(
      `${sport.title} has one score a game, such as ${sport.example}, and that is ${sets.length}.`,
    );
  }
  const [left, right] = setsWonIn(sets);
  if (left === right) {
    refuse(
      `That is ${left}–${right} in sets. Add the deciding set or, for a draw, type one level score.`,
    );
  }
}

/**
 * A result as it is typed: a score, the winner's number or name, x1, x2 or xx for a forfeit, or d for a
 * draw. A name is tried last, so a player called D is given by number.
 */
export function readRuling(text: string, names: Pair<string>, setup: PublicSetup): Ruling {
  const answer = text.trim().toLowerCase();
  const [, forfeit, number] = /^(x ?)?([12])$/.exec(answer) ?? [];
  if (forfeit) return { type: 'forfeit', winner: number === '1' ? 1 : 0 };
  if (answer === 'xx') return { type: 'double-forfeit' };
  if (setup.scores) return readScore(text, setup);
  if (/^d(raw)?$/.test(answer)) return { type: 'draw' };
  const winner = number
    ? Number(number) - 1
    : names.findIndex((name) => name.toLowerCase() === answer);
  if (winner !== -1) return { type: 'point', winner: winner === 0 ? 0 : 1 };
  return /^[½\d]/.test(answer) && answer.length > 1
    ? readScore(text, setup)
    : refuse(`${quoted(text)} is neither player.`);
}

/** The one name that the text is, starts or is part of. */
export function findPlayer(names: readonly string[], typed: string): number {
  const found = matchNames(names, typed, 'part');
  if (found.length > 1) {
    refuse(`That could be ${listed(at(names, found))}. Type more of the name.`);
  }
  return found[0] ?? refuse(`${quoted(typed)} is not one of the players.`);
}

/** Finds a player's next game by their name. */
export function findGame(view: TournamentView, typed: string): Choice {
  const entrant = findPlayer(view.names, typed);
  const choice = view.choices.find(({ game }) => game.seats.includes(entrant));
  if (choice) return choice;
  return refuse(
    `${view.names[entrant]} ${isStillIn(view, entrant) ? 'has no game to play now' : 'is out'}.`,
  );
}
