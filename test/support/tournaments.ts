import { compact } from 'es-toolkit';
import { type Ruling, rulingAsMove, type TournamentMove } from '../../source/engine/formats/moves';
import type { Pairing } from '../../source/engine/formats/pairing';
import { Random } from '../../source/engine/random';
import { canJoinWithoutBye, openByes } from '../../source/engine/referee/latecomers';
import { Tournament } from '../../source/engine/referee/tournament';
import type { GameId, Side } from '../../source/engine/tournament/moves';
import { movesMade, withMove } from '../../source/state/core/history';
import { unplayed } from '../../source/state/formats/record';
import { aTournament } from './games';

/** Makes moves as a referee would, keeping them as a save does. */
export function refereeing(options: object, start = aTournament({ referee: true, ...options })) {
  const engine = tournamentFor(start);
  const moves: TournamentMove[] = [];
  const games = () => engine.format.rounds.flatMap(({ pairings }) => pairings);
  const referee = {
    engine,
    games,
    get record() {
      return withMove(start, ...moves);
    },
    open: () => games().filter((game) => engine.canPlay(game)),
    make: (move: TournamentMove) => void moves.push(engine.make(move).move),
    rule: (game: Pairing, ruling: Ruling) => referee.make(rulingAsMove(game.id, ruling)),
    /** Results such as `A B 21-17` or `A B 11-9 11-7`, with the first name's score first. */
    score(...results: string[]) {
      for (const [first, second, ...scores] of results.map((result) => result.split(' '))) {
        const game = referee
          .open()
          .find(({ players }) => players.every(({ name }) => name === first || name === second))!;
        const sets = scores.map((score) => score.split('-').map(Number));
        referee.rule(game, {
          type: 'score',
          sets: game.players[0].name === first ? sets : sets.map((set) => set.toReversed()),
        });
      }
      return referee;
    },
    playOn(winner: (game: Pairing) => Side, count = Infinity) {
      for (
        let round = engine.schedule.currentRound;
        round && count-- > 0;
        round = engine.schedule.currentRound
      ) {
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

/** One random step of a bad evening. What the rules refuse is left out. */
export function mishap(referee: ReturnType<typeof refereeing>, random: Random, recorded: GameId[]) {
  const { engine } = referee;
  const any = <T>(items: readonly T[]) => items[random.below(items.length)];
  const winner = random.below(2);
  const ruling = any([
    ...Array(6).fill({ type: 'point', winner }),
    ...Array(4).fill({
      type: 'score',
      sets: [winner ? [random.below(4), 4] : [4, random.below(4)]],
    }),
    { type: 'forfeit', winner },
    { type: 'double-forfeit' },
    { type: 'draw' },
  ]);
  const isAllowed = ({ round }: GameId) =>
    ruling.type !== 'draw' || engine.schedule.round(round)!.plan.earnsPoints;
  const roll = random.below(20 + engine.schedule.names.length);
  const earlier = recorded.length > 0 ? engine.pairing(any(recorded)) : undefined;
  if (roll === 0) {
    const entrant = random.below(engine.schedule.names.length);
    if (!engine.withdrawn.has(entrant)) referee.make({ type: 'withdrawal', entrant });
  } else if (roll === 1 && engine.schedule.names.length < 64) {
    const name = `P${engine.schedule.names.length}`;
    if (canJoinWithoutBye(engine) || openByes(engine).length > 0)
      referee.make({ type: 'latecomer', name, opponent: openByes(engine)[0] });
  } else if (roll < 4 && earlier?.isDecided && !earlier.isWalkover && isAllowed(earlier.id)) {
    referee.make({ type: 'new-result', ...earlier.id, ruling });
  } else {
    const game = any(compact(engine.venue!.games));
    if (isAllowed(game.id)) referee.rule(game, ruling);
    recorded.push(game.id);
  }
}

/** A refereed event with the rules that a save from 1.2 has. */
export function refereeingUnder12(options: object) {
  const { setup } = aTournament({ referee: true, ...options });
  const rules = { ...setup.rules, unplayedRounds: 'own-points', longRuns: 'allowed' };
  return refereeing({}, unplayed({ ...setup, rules }));
}

/** Replays a record on a new engine. */
export const tournamentFor = (record) => new Tournament(record.setup, movesMade(record));
