import { at, chunk } from 'es-toolkit';
import type { Pair, PublicSetup, Ruling } from '../../engine/tournament/moves';
import { exampleScoreOf, sportOf } from '../../engine/tournament/sports';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { matchNames } from '../../text/names';
import { listed } from '../../text/numbers';
import type { Choice } from './game-view';
import { isStillIn } from './standings';
import type { TournamentView } from './view';

const SCORE = /^\d{1,4}([\s,;:–-]+\d{1,4})+$/;
/** A level score, with what decided it in brackets: `1-1 (4-3)`, or `1-1 (4-3 pens)`. */
const DECIDED_SCORE = /^(\d{1,4})[\s:–-]+\1\s*\(\s*\d{1,4}[\s:–-]+\d{1,4}[a-z\s-]*\)?$/i;
/** As chess players write them. */
const WRITTEN_RESULTS = new Map<string, Ruling>([
  ['1-0', { type: 'point', winner: 0 }],
  ['0-1', { type: 'point', winner: 1 }],
  ['½-½', { type: 'draw' }],
  ['1/2-1/2', { type: 'draw' }],
]);

/** `21-17`, `21 17` or `21:17`, left player first, and as many sets as were played. */
export function readScore(text: string, setup: PublicSetup): Ruling {
  const result =
    sportOf(setup)?.writesResultsAsScores &&
    WRITTEN_RESULTS.get(text.replace(/\s/g, '').replace(/[:–]/, '-'));
  if (result) return result;
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (![SCORE, DECIDED_SCORE].some((form) => form.test(text.trim())) || numbers.length % 2 === 1) {
    refuse(
      `${quoted(text)} is not a score. Type one such as ${exampleScoreOf(setup)}, with the left player first.`,
    );
  }
  return { type: 'score', sets: chunk(numbers, 2) as [number, number][] };
}

/** A result as it is typed: a score, the winner's number or name, x1, x2 or xx for a forfeit, or d for a draw. */
export function readRuling(text: string, names: Pair<string>, setup: PublicSetup): Ruling {
  const { scores } = setup;
  const answer = text.trim().toLowerCase();
  const [, forfeit, number] = /^(x ?)?([12])$/.exec(answer) ?? [];
  if (forfeit) return { type: 'forfeit', winner: number === '1' ? 1 : 0 };
  const winner = number
    ? Number(number) - 1
    : names.findIndex((name) => name.toLowerCase() === answer);
  if (winner !== -1 && !scores) return { type: 'point', winner: winner === 0 ? 0 : 1 };
  if (answer === 'xx') return { type: 'double-forfeit' };
  if (scores || SCORE.test(answer) || /^[½\d].*[-–]/.test(answer)) return readScore(text, setup);
  return /^d(raw)?$/.test(answer) ? { type: 'draw' } : refuse(`${quoted(text)} is neither player.`);
}

/** The one name that the text is, starts or is part of. */
export function findPlayer(names: readonly string[], typed: string): number {
  const found = matchNames(names, typed, 'part');
  if (found.length > 1) {
    refuse(`That could be ${listed(at(names, found))}. Type more of the name.`);
  }
  return found[0] ?? refuse(`${quoted(typed)} is not one of the players.`);
}

/** Somebody's next game, by their name. */
export function findGame(view: TournamentView, typed: string): Choice {
  const entrant = findPlayer(view.names, typed);
  const choice = view.choices.find(({ game }) => game.seats.includes(entrant));
  if (choice) return choice;
  return refuse(
    `${view.names[entrant]} ${isStillIn(view, entrant) ? 'has no game to play now' : 'is out'}.`,
  );
}
