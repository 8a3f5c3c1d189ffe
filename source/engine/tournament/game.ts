import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import { type Pair, type Side, type Throw, THROWS } from './moves';
import { byChance } from './opponents/opponent';
import type { PlayerRecord } from './player-record';

/** What has happened in one game. Its parts are replaced and never changed, so views can share them. */
export type Scorecard = {
  readonly bestOf: number;
  throws: readonly Pair<Throw>[];
  score: Pair<number>;
  /** As a referee typed them. With one set, `score` is that set, and with more it is the sets won. */
  sets: readonly Pair<number>[];
  forfeit: boolean;
};

/** Chooses the computer's throw for one side, knowing only the game's earlier throws. */
export type Thrower = (random: Random, throws: readonly Pair<Throw>[]) => Throw;

/** The rules of one game of Paper, Scissors, Rock. It has no instances. */
export abstract class Game {
  /** Throws for both players, again after every tie, until one has won. */
  static play(
    players: Pair<PlayerRecord>,
    scorecard: Scorecard,
    random: Random,
    throwers: Pair<Thrower> = [byChance, byChance],
  ): void {
    while (!players[0].played) {
      Game.playThrow(players, scorecard, Game.chooseThrows(scorecard, random, throwers));
    }
  }

  /** Chooses the computer's next throw for each side. */
  static chooseThrows(
    { throws }: Scorecard,
    random: Random,
    [first, second]: Pair<Thrower>,
  ): Pair<Throw> {
    const source = random.at(throws.length);
    return [first(source, throws), second(source, throws)];
  }

  static playThrow(players: Pair<PlayerRecord>, scorecard: Scorecard, throws: Pair<Throw>): void {
    if (players[0].played) refuse('There is a throw after the game was won.');
    scorecard.throws = scorecard.throws.concat([throws]);
    const winner = Game.winnerOf(throws);
    if (winner !== undefined) Game.awardPoint(players, scorecard, winner);
  }

  /** Applies the rule: paper beats rock, rock beats scissors, scissors beats paper. */
  static winnerOf([first, second]: Pair<Throw>): Side | undefined {
    if (first === second) return undefined;
    return THROWS.indexOf(first) === (THROWS.indexOf(second) + 1) % THROWS.length ? 0 : 1;
  }

  /** Gives one side a point, and the game once it has more than half of the points on offer. */
  static awardPoint(players: Pair<PlayerRecord>, scorecard: Scorecard, side: Side): void {
    const { score } = scorecard;
    scorecard.score = side === 0 ? [score[0] + 1, score[1]] : [score[0], score[1] + 1];
    if (scorecard.score[side] > scorecard.bestOf / 2) Game.finish(players, side);
  }

  /** Updates both players' records. A draw, or a game that both forfeit, has no winner. */
  static finish(players: Pair<PlayerRecord>, winner: Side | undefined): void {
    for (const player of players) player.played = true;
    if (winner !== undefined) players[winner].won = true;
  }
}
