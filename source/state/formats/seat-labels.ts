import { compact, once, partition } from 'es-toolkit';
import { bySlot } from '../../engine/referee/timetable';
import { otherSide, type Side } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import { type GameView, nameOf, type SourceView } from './game-view';
import { gameAt, type TournamentView, type Tree } from './view';

/** A round's games are numbered only when one is asked for, since a screen shows few of them. */
const numbersByRound = memoizeLatest(({ rounds }: TournamentView) => {
  const [playOffs, planned] = partition(rounds, ({ stage }) => stage === 'play-off');
  let taken = 0;
  return new Map(
    [...planned, ...playOffs].map((round) => {
      let last = taken;
      taken += round.plannedCount;
      const numbers = once(() =>
        round.games.map(({ emptySide }) => (emptySide === undefined ? ++last : undefined)),
      );
      return [round.id, numbers];
    }),
  );
});

/** A timetable mixes the games of a league's or a bracket's rounds, so they are numbered by time and table. */
const numbersByTime = memoizeLatest(({ rounds, timetable }: TournamentView) => {
  const slots = rounds
    .filter(({ stage }) => stage !== 'play-off' && stage !== 'swiss')
    .flatMap(({ id }) => compact(timetable!.get(id)!.slots));
  return new Map(slots.sort(bySlot).map((slot, at) => [slot, at + 1]));
});

/**
 * A game's number, from 1 in the order of play. A bye has none. No result changes a number, so that
 * a printed sheet stays true, and so play-offs come last.
 */
export function gameNumber(view: TournamentView, game: GameView): number | undefined {
  const [seed] = game.seeds;
  const slot = view.timetable?.get(game.round)!.slots[game.board];
  return (slot && numbersByTime(view).get(slot)) ?? numbersByRound(view).get(game.round)!()[seed];
}

/** The origin of a seat's player, looking back through any byes. */
export function originOf(view: TournamentView, game: GameView, side: Side): SourceView | undefined {
  const source = game.sources[side];
  if (typeof source !== 'object') return source;
  const before = gameAt(view, source);
  const { emptySide } = before;
  return emptySide === undefined ? source : originOf(view, before, otherSide(emptySide));
}

/** A seat's player or, until they are known, `A1` or `Winner of game 5`. The short form is `Winner of #5`. */
export function seatLabel(
  view: TournamentView,
  game: GameView,
  side: Side,
  isShort = false,
): string {
  const seat = game.seats[side];
  if (seat !== undefined) return nameOf(seat, view.names) ?? 'bye';
  const origin = originOf(view, game, side);
  if (typeof origin !== 'object') return origin ?? '?';
  return `${origin.who === 'winner' ? 'Winner' : 'Loser'} of ${isShort ? '#' : 'game '}${gameNumber(view, gameAt(view, origin))}`;
}

/** Whether labels name the games of a bracket's round, since their losers play on or their winner leaves it. */
export function isReferredTo(tree: Tree, column: number): boolean {
  const fromEnd = tree.rounds.length - 1 - column;
  if (!tree.decidesChampion) return fromEnd === 0;
  return (
    tree.rounds[column]!.stage === 'winners' || (tree.thirdPlace !== undefined && fromEnd === 1)
  );
}
