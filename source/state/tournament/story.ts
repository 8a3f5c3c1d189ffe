// A game in words and in scenes: the lines that stay on screen, and the beats in which it is staged.

import { capitalize, lowerFirst } from 'es-toolkit';
import {
  bySide,
  otherSide,
  type Pair,
  type Side,
  type Throw,
  winsNeeded,
} from '../../engine/tournament/moves';
import type { PublicTournament } from '../formats/record';
import { announce, isDecided, type Match, namesOf } from './replay';
import { scoutingReport } from './scouting';
import { isEveryoneOut, peopleIn, personsGame, playView, type PlayView } from './view';

const HOW_TO_THROW = 'Press r for rock, p for paper or s for scissors.';
export const RULE = 'Paper beats rock, rock beats scissors, and scissors beats paper.';

export const describeTarget = (bestOf: number): string => `first to ${winsNeeded(bestOf)}`;

export type Sentence = { text: string; style?: 'muted' | 'win' };

/** What the stage shows at one moment. Without `hands`, both players show a closed fist. */
export type Scene = {
  hands?: Pair<Throw>;
  /** The side whose hand has won the throw. */
  takenBy?: Side;
  isRaised?: boolean;
  headline: string;
  details: string[];
};

/** A step in staging a game. `revealed` throws have been seen, and `count` is the 3, 2 or 1 before the next. */
export type Beat = { revealed: number; count?: number; ms: number };

/** The count before a person's throw is revealed. */
export const COUNTDOWN_MS = [350, 350, 350];

/** The throws that get a count. A longer game shows the rest one straight after another. */
const COUNTED_THROWS = 4;

/** The beats of a game between computers: the pair is announced, and then each throw has a count and is revealed. */
export function beatsOf({ throws }: Match): Beat[] {
  const beats = throws.flatMap((_, revealed): Beat[] => [
    ...(revealed < COUNTED_THROWS ? [3, 2, 1] : []).map((count) => ({ revealed, count, ms: 170 })),
    {
      revealed: revealed + 1,
      ms: revealed === throws.length - 1 ? 1000 : revealed < COUNTED_THROWS ? 700 : 350,
    },
  ]);
  return [{ revealed: 0, ms: 650 }, ...beats];
}

/** A game as it stood after its first few throws. */
export function matchAfter(match: Match, revealed: number): Match {
  if (revealed === match.throws.length) return match;
  const takenBy = match.takenBy.slice(0, revealed);
  const score = bySide((side) => takenBy.filter((each) => each === side).length);
  return { ...match, throws: match.throws.slice(0, revealed), takenBy, score, winner: undefined };
}

export function countScene(count: number): Scene {
  return { headline: String(count), details: [], isRaised: count % 2 === 1 };
}

/** The scene of a game's latest throw or, before the first, of its two players meeting. */
export function sceneOf(match: Match): Scene {
  const [names, hands, takenBy] = [
    namesOf(match.players),
    match.throws.at(-1),
    match.takenBy.at(-1),
  ];
  if (!hands) {
    return {
      headline: names.join(' v '),
      details: [`${names.join(' and ')} will play this game.`],
    };
  }
  if (takenBy === undefined) {
    return { hands, headline: 'A tie', details: [`Both threw ${hands[0]}.`] };
  }
  const reason = `${capitalize(hands[takenBy])} beats ${hands[otherSide(takenBy)]}.`;
  return isDecided(match)
    ? {
        hands,
        takenBy,
        headline: `${names[takenBy]} wins!`,
        details: [`${reason} ${announce(names, match)}`],
      }
    : {
        hands,
        takenBy,
        headline: match.score.join(' - '),
        details: [`${reason} One to ${names[takenBy]}.`],
      };
}

/** A sentence for each throw of a game, saying who threw what. */
export function throwSentences(match: Match): Sentence[] {
  const names = namesOf(match.players);
  return match.throws.map(([first, second], at): Sentence => {
    const thrown = `${names[0]} threw ${first} and ${names[1]} threw ${second}`;
    const side = match.takenBy[at];
    if (side === undefined) return { text: `${thrown}: a tie.`, style: 'muted' };
    return isDecided(match) && at === match.throws.length - 1
      ? { text: `${thrown}: ${announce(names, match)}`, style: 'win' }
      : { text: `${thrown}: one to ${names[side]}.` };
  });
}

/**
 * The story of the latest games, oldest first. A watcher is told every throw. Somebody who plays is
 * told how their own last game ended, and about their next opponent.
 */
export function storyOf(
  record: PublicTournament,
  afterword: readonly string[],
  gameCount: number,
): Sentence[] {
  const view = playView(record);
  const games = view.gamesPlayed.slice(-gameCount);
  const notes = (texts: readonly string[]): Sentence[] => texts.map((text) => ({ text }));
  if (view.humans.length === 0 || isEveryoneOut(view) || !view.currentRound) {
    if (games.length === 0) {
      return [
        { text: 'The players are ready! Let the games begin!' },
        { text: RULE, style: 'muted' },
      ];
    }
    return [...games.flatMap(throwSentences), ...notes(afterword)];
  }
  const own = view.gamesPlayed.findLast((match) => peopleIn(view, match).length > 0);
  const next = personsGame(view, 0);
  return [
    ...(own ? throwSentences(own).slice(-gameCount) : []),
    ...notes(
      next
        ? [
            ...scoutingReport(record, next),
            `${namesOf(next.players).join(' v ')}: ${lowerFirst(HOW_TO_THROW)}`,
          ]
        : ['You have no game just now. Enter plays another, and a plays them all.'],
    ),
  ];
}

/** The scene of a game that a person plays in. `turn` is the side to throw next, where both are people. */
export function personsScene(view: PlayView, match: Match, turn: Side | undefined): Scene {
  const names = namesOf(match.players);
  const ask =
    turn === undefined
      ? HOW_TO_THROW
      : `${names[turn]}, your throw: r, p or s. ${names[otherSide(turn)]}, look away!`;
  if (match.throws.length === 0 || turn === 1) {
    return { headline: turn === undefined ? 'Your throw' : names[turn], details: [ask] };
  }
  const scene = sceneOf(match);
  if (!isDecided(match)) return { ...scene, details: [...scene.details, ask] };

  const people = peopleIn(view, match);
  const headline = people.length === 2 ? scene.headline : people[0]!.won ? 'You win!' : 'You lose';
  if (view.isDuel) {
    return { ...scene, headline, details: [...scene.details, 'Press y to play again.'] };
  }
  const out = people
    .filter(({ entrant }) => !view.isStillIn(entrant))
    .map(({ name }) => `${name} is knocked out.`);
  const next = isEveryoneOut(view)
    ? 'Press Enter to go on, w to watch the rest, or y to play again.'
    : 'Press Enter to go on.';
  return { ...scene, headline, details: [[...scene.details, ...out].join(' '), next] };
}
