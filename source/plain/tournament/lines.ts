import { lowerFirst, partition, sum } from 'es-toolkit';
import { type Pair, THIRD_PLACE, type Throw } from '../../engine/tournament/moves';
import type { RoundPlan } from '../../engine/tournament/round-plan';
import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentStandings } from '../../state/tournament/standings';
import { tableGrids } from '../../state/tournament/table-cells';
import {
  type GameView,
  isOver,
  namesIn,
  tournamentView,
  type TournamentView,
  winnerOf,
  winnerOfThrow,
  wonGames,
} from '../../state/tournament/view';
import {
  describeChoice,
  describeEnding,
  describeMargin,
  describeResult,
} from '../../state/tournament/words';
import { alignColumns } from '../../text/width';

const PODIUM = ['Runner-up', 'Third place'];

export const lines = {
  byes: (games: readonly GameView[], names: readonly string[]): string[] =>
    games.flatMap((game) =>
      game.isBye && winnerOf(game) !== undefined ? [`${names[winnerOf(game)!]} has a bye.`] : [],
    ),
  meeting: ([first, second]: Pair<string>): string => `${first} and ${second} will play this game.`,
  throws(names: Pair<string>, throws: Pair<Throw>): string {
    const outcome = winnerOfThrow(throws) === undefined ? ' It is a tie.' : '';
    return `${names[0]} throws ${throws[0]}. ${names[1]} throws ${throws[1]}.${outcome}`;
  },
  result(game: GameView, names: readonly string[]): string {
    if (!game.isDecided) return `The score is ${game.score.join('–')}.`;
    return game.winner === undefined
      ? `${describeResult(game, names)}.`
      : `${names[winnerOf(game)!]} wins${describeMargin(game)}!`;
  },
  /** A table's round has points instead. */
  winners({ id, name, isAtTable }: RoundPlan, names: readonly string[]): string[] {
    if (isAtTable || names.length === 0) return [];
    return id === THIRD_PLACE
      ? [`Third place: ${names[0]}`]
      : [`Winners of ${lowerFirst(name)}:`, ...names];
  },
  tables: (view: TournamentView): string[] =>
    tableGrids(view).flatMap(({ name, grid }) => [
      '',
      name,
      ...alignColumns(grid).map((row) => row.join('  ').trimEnd()),
    ]),
  /** Who is at which table, and who is next. */
  room({ choices, names }: TournamentView): string[] {
    const [playing, waiting] = partition(choices, ({ table }) => table !== undefined);
    const next = waiting.slice(0, playing.length).map((choice) => describeChoice(choice, names));
    return [
      ...playing.map((choice) => describeChoice(choice, names)),
      ...(next.length > 0 ? [`Next: ${next.join(', ')}`] : []),
    ];
  },
  ending: (view: TournamentView): string[] => [
    ...lines.tables(view),
    '',
    describeEnding(view.names[view.champion ?? -1]),
  ],
};

/** The tournament so far, in the words of its play. */
export function tournamentTranscript(record: TournamentRecord): string[] {
  const view = tournamentView(record);
  const { names } = view;
  const tell = (game: GameView): string[] => {
    const both = namesIn(game, names);
    if (game.isBye) return lines.byes([game], names);
    return [
      lines.meeting(both),
      ...game.throws.map((throws) => lines.throws(both, throws)),
      lines.result(game, names),
    ];
  };
  const story = view.rounds.flatMap((round) => {
    const { id, games } = round;
    const told = games
      .filter(({ isDecided, throws, score }) => isDecided || throws.length + sum(score) > 0)
      .flatMap(tell);
    const winners = lines.winners(
      round,
      wonGames(view, id).map((game) => names[winnerOf(game)!]!),
    );
    if (told.length === 0) return [];
    if (id === THIRD_PLACE && games[0]!.isBye) return ['', ...winners];
    return ['', round.name, ...told, ...(games.every(({ isDecided }) => isDecided) ? winners : [])];
  });
  return story.concat(isOver(view) ? lines.ending(view) : lines.tables(view));
}

export function tournamentResult(record: TournamentRecord): string[] {
  const view = tournamentView(record);
  const standings = tournamentStandings(view);
  if (isOver(view)) {
    return standings
      .slice(1, 4)
      .flatMap(({ name, outcome }) => (PODIUM.includes(outcome) ? [`${outcome}: ${name}`] : []));
  }
  if (view.trees.length === 0) return lines.tables(view).slice(2);
  const names = standings.filter(({ isOut }) => !isOut).map(({ name }) => name);
  return [`Still in: ${names.length > 32 ? `${names.length} players` : names.join(', ')}`];
}
