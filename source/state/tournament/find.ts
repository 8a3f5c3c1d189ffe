import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { listed } from '../../text/numbers';
import { isStillIn } from './standings';
import type { TournamentView } from './view';

const folded = (text: string): string =>
  tidy(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** By a whole name, its start, or any part of it, whatever the case and accents. */
export function findPerson(names: readonly string[], typed: string): number {
  const wanted = folded(typed);
  const all = names.map(folded);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(wanted),
  ];
  const found = tests
    .map((test) => all.flatMap((name, entrant) => (test(name) ? [entrant] : [])))
    .find(({ length }) => length > 0);
  if (!found || wanted === '') refuse(`${quoted(typed)} is not one of the players.`);
  if (names.includes(tidy(typed))) return names.indexOf(tidy(typed));
  if (found.length > 1) {
    refuse(
      `That could be ${listed(found.map((entrant) => names[entrant]!))}. Type more of the name.`,
    );
  }
  return found[0]!;
}

/** Where somebody's next game is among the choices. */
export function findGame(view: TournamentView, typed: string): number {
  const entrant = findPerson(view.names, typed);
  const index = view.choices.findIndex(({ game }) => game.seats.includes(entrant));
  if (index !== -1) return index;
  return refuse(
    `${view.names[entrant]} ${isStillIn(view, entrant) ? 'has no game to play now' : 'is out'}.`,
  );
}
