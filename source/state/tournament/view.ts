import { compact, uniq } from 'es-toolkit';
import { type GameId, humansOf, otherSide, type Side } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import type { AppState } from '../core/app-state';
import { lastMove } from '../core/history';
import { recordOf } from '../core/session';
import type { GamePlace } from '../formats/game-view';
import type { PublicTournament } from '../formats/record';
import { formatPosition, isUsualKnockout } from './other-formats';
import {
  announce,
  type Contestant,
  isDecided,
  type Match,
  namesOf,
  type Position,
  replayKnockout,
  throwsMade,
} from './replay';

/** A row of the list of unplayed seeds: one side of a game that is still to be decided. */
export type UnplayedSeed = { player: Contestant; opponent: Contestant; match: Match };

/** The game as plain data, for drawing. */
export type PlayView = Position & {
  /** The entrants who throw from the keyboard. */
  humans: readonly number[];
  /** Whether it is one game that a person plays in, with no rounds to speak of. */
  isDuel: boolean;
  unplayed: readonly UnplayedSeed[];
  /** The latest games that have had a throw, in the order of play. */
  gamesPlayed: readonly Match[];
  lastGame: Match | undefined;
};

/** How far back `gamesPlayed` goes, which is enough to fill the tallest window. */
const MOVES_RECALLED = 64;

export const playView = memoizeLatest((record: PublicTournament): PlayView => {
  const position = isUsualKnockout(record) ? knockoutPosition(record) : formatPosition(record);
  const { rounds, currentRound } = position;
  const humans = humansOf(record.setup);
  const open = currentRound?.matches.filter((match) => !isDecided(match)) ?? [];
  const seedsOn = (side: Side): UnplayedSeed[] =>
    open.map((match) => ({
      player: match.players[side],
      opponent: match.players[otherSide(side)],
      match,
    }));

  const matchOf = ({ round, entrants }: GameId): Match | undefined =>
    rounds
      .find(({ id }) => id === round)
      ?.matches.find(({ players }) => players[0].entrant === entrants[0]);
  const latestFirst = throwsMade(record).slice(-MOVES_RECALLED).reverse();
  const gamesPlayed = uniq(compact(latestFirst.map(matchOf))).reverse();
  const duel = isDuel(record) ? rounds[0]!.matches[0] : undefined;
  return {
    ...position,
    ...(duel && { progress: describeDuel(duel, record.setup.bestOf) }),
    humans,
    isDuel: duel !== undefined,
    unplayed: [...seedsOn(0), ...seedsOn(1).reverse()],
    gamesPlayed,
    lastGame: gamesPlayed.at(-1),
  };
});

export function isDuel(record: PublicTournament): boolean {
  const { setup } = record;
  return setup.entrants.length === 2 && humansOf(setup).length > 0 && isUsualKnockout(record);
}

function describeDuel(match: Match, bestOf: number): string {
  const names = namesOf(match.players);
  return isDecided(match)
    ? announce(names, match)
    : `Best of ${bestOf} · ${names.join(` ${match.score.join('–')} `)}`;
}

function knockoutPosition(record: PublicTournament): Position {
  const { psr, rounds } = replayKnockout(record);
  const { heading, matches, seats } = rounds.at(-1)!;
  const played = matches.filter(isDecided).length;
  const isStillIn = (entrant: number): boolean =>
    seats.some((seat) => seat !== 'bye' && seat.entrant === entrant && (seat.won || !seat.played));
  return {
    names: record.setup.entrants,
    rounds,
    currentRound: psr.round && rounds.at(-1),
    progress: psr.round
      ? `${heading} · game ${played + 1} of ${matches.length}`
      : `Champion: ${psr.playersLeft[0]}`,
    hasJustEndedRound:
      lastMove(record) !== undefined && matches.every(({ throws }) => throws.length === 0),
    reseeds: true,
    isStillIn,
    hasMoreToPlay: isStillIn,
  };
}

export const playViewOf = (state: AppState): PlayView => playView(recordOf(state, 'tournament'));

/** The game that a screen is about. It is in the round in play, or else it is the last game. */
export function matchAt({ rounds }: PlayView, { round, seed }: GamePlace): Match {
  return rounds
    .find(({ id }) => id === round)!
    .matches.find(({ players }) => players[0].seed === seed)!;
}

/** The people at the keyboard who play in a game. */
export function peopleIn({ humans }: PlayView, { players }: Match): Contestant[] {
  return players.filter(({ entrant }) => humans.includes(entrant));
}

/** The game that r, p and s throw in: the one at `index` in the list if it is a person's, or else the first that is. */
export function personsGame(view: PlayView, index: number): Match | undefined {
  const seeds = [...view.unplayed.slice(index, index + 1), ...view.unplayed];
  return seeds.find(({ match }) => peopleIn(view, match).length > 0)?.match;
}

/** Whether the people at the keyboard have nothing left to play, while the computers have. */
export function isEveryoneOut({ humans, currentRound, hasMoreToPlay }: PlayView): boolean {
  return humans.length > 0 && currentRound !== undefined && !humans.some(hasMoreToPlay);
}
