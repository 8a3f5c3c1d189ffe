import { partition } from 'es-toolkit';
import type { Section } from '../../text/markdown';
import { grouped } from '../../text/numbers';
import type { TournamentRecord } from './record';
import { standingsGrid } from './standings';
import { tableGrids } from './table-cells';
import { isPlayed, tournamentView } from './view';
import { describeChoice, describeResult } from './words';

const MOST_NEXT_GAMES = 16;

/** For sharing: what is to come, how things stand, and every result. */
export function tournamentReport(record: TournamentRecord): Section[] {
  const view = tournamentView(record);
  const { names } = view;
  const [playing, waiting] = partition(
    view.choices.filter(({ side }) => side === 0),
    ({ table }) => table !== undefined,
  );
  const next = waiting.slice(0, MOST_NEXT_GAMES).map((choice) => describeChoice(choice, names));
  const more =
    waiting.length > next.length ? [`and ${grouped(waiting.length - next.length)} more`] : [];
  const standings = standingsGrid(view).map((row) => row.slice(0, 4));
  return [
    { heading: 'Now playing', items: playing.map((choice) => describeChoice(choice, names)) },
    { heading: 'Up next', items: [...next, ...more] },
    ...(view.trees.length > 0 &&
    (!view.hasTables || view.trees[0]!.rounds[0]!.games[0]!.seats[0] !== undefined)
      ? [{ heading: 'Standings', grid: standings }]
      : []),
    ...tableGrids(view).map(({ name, grid }) => ({ heading: name, grid })),
    ...view.rounds.map(({ title, games }) => ({
      heading: title,
      items: games.filter(isPlayed).map((game) => describeResult(game, names)),
    })),
  ];
}
