import { chunk } from 'es-toolkit';
import type { Pair, Ruling } from '../../engine/tournament/moves';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';

const SCORE = /^\d{1,4}([\s,;:–-]+\d{1,4})+$/;

/** `21-17`, `21 17` or `21:17`, left player first, and as many sets as were played. */
export function readScore(text: string): Ruling {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (!SCORE.test(text.trim()) || numbers.length % 2 === 1) {
    refuse(`${quoted(text)} is not a score. Type one such as 21-17, with the left player first.`);
  }
  return { type: 'score', sets: chunk(numbers, 2) as [number, number][] };
}

/** A result as it is typed: a score, the winner's number or name, x1, x2 or xx for a forfeit, or d for a draw. */
export function readRuling(text: string, names: Pair<string>, needsScore: boolean): Ruling {
  const answer = text.trim().toLowerCase();
  const named = names.findIndex((name) => name.toLowerCase() === answer);
  const [, forfeit, number = String(named + 1)] = /^(x ?)?([12])$/.exec(answer) ?? [];
  if (forfeit) return { type: 'forfeit', winner: number === '1' ? 1 : 0 };
  if (number !== '0' && !needsScore) return { type: 'point', winner: number === '1' ? 0 : 1 };
  if (answer === 'xx') return { type: 'double-forfeit' };
  if (needsScore || SCORE.test(answer)) return readScore(text);
  return /^d(raw)?$/.test(answer) ? { type: 'draw' } : refuse(`${quoted(text)} is neither player.`);
}
