import { Random } from '../../source/engine/random';
import {
  type Ruling,
  rulingAsMove,
  type Side,
  type TournamentMove,
} from '../../source/engine/tournament/moves';
import type { Pairing } from '../../source/engine/tournament/pairing';
import { withMove } from '../../source/state/history';
import { tournamentFor } from '../../source/state/tournament/record';
import type { TournamentOptions } from '../../source/state/tournament/setup';
import { aTournament } from './games';

/** Makes moves as a referee would, keeping them as a save does. */
export function refereeing(options: Partial<TournamentOptions>) {
  const start = aTournament({ referee: true, ...options });
  const engine = tournamentFor(start);
  const moves: TournamentMove[] = [];
  const games = () => engine.format.schedule.flatMap(({ pairings }) => pairings);
  const referee = {
    engine,
    games,
    get record() {
      return withMove(start, ...moves);
    },
    open: () => games().filter((game) => engine.canPlay(game)),
    make: (move: TournamentMove) => void moves.push(engine.make(move).move),
    rule: (game: Pairing, ruling: Ruling) => referee.make(rulingAsMove(game.id, ruling)),
    /** Results such as `A B 21-17`, with the first name's score first. */
    score(...results: string[]) {
      for (const [first, second, score] of results.map((result) => result.split(' '))) {
        const game = referee
          .open()
          .find(({ players }) => players!.every(({ name }) => name === first || name === second))!;
        const set = score.split('-').map(Number);
        referee.rule(game, {
          type: 'score',
          sets: [game.players![0].name === first ? set : set.reverse()],
        });
      }
      return referee;
    },
    playOn(winner: (game: Pairing) => Side, count = Infinity) {
      for (let round = engine.currentRound; round && count-- > 0; round = engine.currentRound) {
        const game = round.pairings.find(({ isOpen }) => isOpen)!;
        referee.rule(game, { type: 'point', winner: winner(game) });
      }
      return referee;
    },
  };
  return referee;
}

export const betterSeed = ({ id: { entrants } }: Pairing): Side =>
  entrants[0] < entrants[1] ? 0 : 1;

export function byLot(seed: string | number) {
  const random = new Random('lot', seed);
  return () => random.below(2) as Side;
}
