import { sum } from 'es-toolkit';
import type { RoundPlan } from '../../engine/formats/round-plan';
import type { RoundId } from '../../engine/tournament/moves';
import {
  type Choice,
  type GameView,
  nameOf,
  namesIn,
  winnerOf,
} from '../../state/formats/game-view';
import { gamesToPlay } from '../../state/formats/queue';
import type { PublicTournament } from '../../state/formats/record';
import { describeSeries, type Series, seriesGrid } from '../../state/formats/series';
import { overallPlaces, standingsGrids } from '../../state/formats/standings';
import {
  isOver,
  roundOf,
  type RoundView,
  roundWinners,
  tournamentView,
  type TournamentView,
} from '../../state/formats/view';
import {
  announceResult,
  describeAbsences,
  describeChoice,
  describeEnding,
  footnotes,
  namesAway,
} from '../../state/formats/words';
import { alignColumns } from '../../text/width';
import { byeLine, meetingLine, throwsLine, winnersLines } from '../tournament/lines';

const MOST_NAMES_LISTED = 32;

/** What a tournament says as it goes, whether it is thrown, refereed or told again afterwards. */
export const lines = {
  roundStart(view: TournamentView, id: RoundId): string[] {
    const round = roundOf(view, id);
    const byes = round.games.flatMap((game) => byeLines(game, view.names));
    return ['', round.name, ...absenceLines(round, view.names), ...byes];
  },
  /** Who is at which table, and who is next. */
  venue(view: TournamentView): string[] {
    const { playing, waiting } = gamesToPlay(view);
    const describe = (choice: Choice): string => describeChoice(choice, view);
    const next = waiting.slice(0, playing.length).map(describe);
    const away = namesAway(view);
    return [
      ...playing.map(describe),
      ...(next.length > 0 ? [`Next: ${next.join(', ')}`] : []),
      ...(away.length > 0 ? [`Away: ${away.join(', ')}`] : []),
    ];
  },
  /** A round that earns points has `standings` instead. */
  winners({ stage, name, earnsPoints }: RoundPlan, winners: readonly string[]): string[] {
    if (earnsPoints || winners.length === 0) return [];
    return stage === 'third-place' ? [`Third place: ${winners[0]}`] : winnersLines(name, winners);
  },
  /** The standings between rounds. After the last round they are left for the finale. */
  standings: (view: TournamentView, { earnsPoints }: RoundPlan): string[] =>
    earnsPoints && !isOver(view) ? standingsLines(view) : [],
  /** A third place that needed no game has had no round to announce it, so it comes first. */
  finale(view: TournamentView): string[] {
    const unplayed = view.rounds.find(isUnplayedThirdPlace);
    return [...(unplayed ? ['', ...winnerLines(unplayed, view.names)] : []), ...endingLines(view)];
  },
};

const isUnplayedThirdPlace = ({ stage, gameCount }: RoundView): boolean =>
  stage === 'third-place' && gameCount === 0;

const absenceLines = (round: RoundView, names: readonly string[]): string[] =>
  describeAbsences(round, names).map((absence) => `${absence}.`);

function byeLines(game: GameView, names: readonly string[]): string[] {
  const holder = game.isBye && nameOf(winnerOf(game), names);
  return holder ? [byeLine(holder)] : [];
}

export function winnerLines(round: RoundView, names: readonly string[]): string[] {
  const winners = roundWinners(round).map(({ game, side }) => namesIn(game, names)[side]);
  return lines.winners(round, winners);
}

const gridLines = (grid: readonly string[][]): string[] =>
  alignColumns(grid).map((row) => row.join('  ').trimEnd());

function standingsLines(view: TournamentView): string[] {
  return standingsGrids(view).flatMap(({ heading, grid }) => ['', heading, ...gridLines(grid)]);
}

const endingLines = (view: TournamentView): string[] => [
  ...standingsLines(view),
  '',
  ...footnotes(view),
  describeEnding(view),
];

/** The tournament so far, in the words of its play. */
export function tournamentTranscript(record: PublicTournament): string[] {
  const view = tournamentView(record);
  const { names } = view;
  const gameLines = (game: GameView): string[] => {
    if (game.isBye) return byeLines(game, names);
    if (!game.isDecided && game.throws.length + sum(game.score) === 0) return [];
    const throws = game.throws.map((pair) => throwsLine(namesIn(game, names), pair));
    return [meetingLine(namesIn(game, names)), ...throws, announceResult(game, names)];
  };
  const story = view.rounds.flatMap((round) => {
    const games = [...absenceLines(round, names), ...round.games.flatMap(gameLines)];
    if (games.length === 0) return [];
    const winners = round.isFinished ? winnerLines(round, names) : [];
    return isUnplayedThirdPlace(round) ? ['', ...winners] : ['', round.name, ...games, ...winners];
  });
  return story.concat(isOver(view) ? endingLines(view) : standingsLines(view));
}

/** How things stand, to follow a line that gives the progress or the champion. */
export function tournamentResult(record: PublicTournament): string[] {
  const view = tournamentView(record);
  const standings = overallPlaces(view);
  if (isOver(view)) {
    return standings
      .slice(1, 4)
      .flatMap(({ name, outcome, isOnPodium }) => (isOnPodium ? [`${outcome}: ${name}`] : []));
  }
  if (view.trees.length === 0) return standingsLines(view).slice(2);
  const names = standings.filter(({ isOut }) => !isOut).map(({ name }) => name);
  return [
    `Still in: ${names.length > MOST_NAMES_LISTED ? `${names.length} players` : names.join(', ')}`,
  ];
}

export function seriesLines(series: Series): string[] {
  const grid = seriesGrid(series).map((row) => row.map(String));
  return [series.title, describeSeries(series), '', ...gridLines(grid)];
}
