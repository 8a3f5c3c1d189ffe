import { type GameView, idOf } from '../../../state/tournament/game-view';
import { otherSide, type Pair, type Side } from '../../../state/tournament/view';
import { padEnd, widthOf } from '../../../text/width';
import { shortNames, widestOf } from '../../drawing/short-names';

/** Fits a game's two names into a width, `first` on the left. They line up in columns if any two would fit, or else share it as they need. */
export function namePair(
  names: readonly string[],
  game: GameView,
  width: number,
  first: Side = 0,
): Pair<string> {
  const { entrants } = idOf(game);
  const [left, right] = [entrants[first], entrants[otherSide(first)]];
  const longest = widestOf(names);
  if (2 * longest <= width) return [padEnd(names[left]!, longest), names[right]!];
  const forLeft = Math.max(Math.ceil(width / 2), width - widthOf(names[right]!));
  const shortened = fitted(names, left, forLeft);
  return [shortened, fitted(names, right, width - widthOf(shortened))];
}

/** A name shortened to a width, so that it still differs from all the others. */
export function fitted(names: readonly string[], entrant: number, width: number): string {
  return widthOf(names[entrant]!) <= width ? names[entrant]! : shortNames(names, width)[entrant]!;
}
