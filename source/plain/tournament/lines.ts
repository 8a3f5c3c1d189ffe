import { type Pair, THIRD_PLACE, type Throw } from '../../engine/tournament/moves';
import type { RoundPlan } from '../../engine/tournament/round-plan';
import { isFinished } from '../../state/games';
import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentStandings } from '../../state/tournament/standings';
import {
  type GameView,
  namesIn,
  tournamentView,
  winnerOf,
  winnerOfThrow,
  wonGames,
} from '../../state/tournament/view';
import { describeMargin } from '../../state/tournament/words';

export const lines = {
  bye: (name: string): string => `${name} has a bye.`,
  meeting: ([first, second]: Pair<string>): string => `${first} and ${second} will play this game.`,
  throws(names: Pair<string>, throws: Pair<Throw>): string {
    const outcome = winnerOfThrow(throws) === undefined ? ' It is a tie.' : '';
    return `${names[0]} throws ${throws[0]}. ${names[1]} throws ${throws[1]}.${outcome}`;
  },
  result: (game: GameView, names: Pair<string>): string =>
    game.winner === undefined
      ? `The score is ${game.score.join('–')}.`
      : `${names[game.winner]} wins${describeMargin(game)}!`,
  winners: ({ id, name }: RoundPlan, names: readonly string[]): string[] =>
    id === THIRD_PLACE
      ? [`Third place: ${names[0]}`]
      : [`Winners of ${name.toLowerCase()}:`, ...names],
  champion: (name: string): string => `Champion: ${name}`,
};

/** The tournament so far, in the words of its play. */
export function tournamentTranscript(record: TournamentRecord): string[] {
  const view = tournamentView(record);
  const { names, rounds, champion } = view;
  const tell = (game: GameView): string[] => {
    const both = namesIn(game, names);
    if (game.isBye) return [lines.bye(names[winnerOf(game)!]!)];
    return [
      lines.meeting(both),
      ...game.throws.map((throws) => lines.throws(both, throws)),
      lines.result(game, both),
    ];
  };
  const story = rounds.flatMap((round) => {
    const { id, games } = round;
    const begun = games.filter(
      ({ winner, throws, score }) =>
        winner !== undefined || throws.length + score[0] + score[1] > 0,
    );
    const winners = wonGames(view, id).map((game) => names[winnerOf(game)!]!);
    if (begun.length === 0) return [];
    if (id === THIRD_PLACE && begun[0]!.isBye) return ['', ...lines.winners(round, winners)];
    return [
      '',
      round.name,
      ...begun.flatMap(tell),
      ...(winners.length === games.length ? lines.winners(round, winners) : []),
    ];
  });
  return champion === undefined ? story : [...story, '', lines.champion(names[champion]!)];
}

export function tournamentResult(record: TournamentRecord): string[] {
  const standings = tournamentStandings(tournamentView(record));
  if (isFinished(record)) {
    return standings
      .slice(1, 4)
      .flatMap(({ name, outcome }) => (outcome.startsWith('Out') ? [] : [`${outcome}: ${name}`]));
  }
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return [`Still in: ${names.length > 32 ? `${names.length} players` : names.join(', ')}`];
}
