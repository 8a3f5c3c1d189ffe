import { lowerFirst, sum } from 'es-toolkit';
import type { Pair, RoundId, Throw } from '../../engine/tournament/moves';
import type { Round } from '../../engine/tournament/round';
import type { RoundPlan } from '../../engine/tournament/round-plan';
import { describeAbsences } from '../../state/tournament/absence-words';
import {
  type Choice,
  type GameView,
  nameOf,
  namesIn,
  winnerOf,
} from '../../state/tournament/game-view';
import { gamesToPlay } from '../../state/tournament/queue';
import type { PublicTournament } from '../../state/tournament/record';
import { tableGrids, tournamentStandings } from '../../state/tournament/standings';
import {
  isOver,
  roundOf,
  type RoundView,
  roundWinners,
  type TournamentView,
  tournamentView,
  winnerOfThrow,
} from '../../state/tournament/view';
import {
  announceResult,
  describeChoice,
  describeEnding,
  footnotes,
  namesAway,
} from '../../state/tournament/words';
import { readCount } from '../../text/numbers';
import { alignColumns } from '../../text/width';
import { ask, type Dialogue } from '../dialogue';

const PODIUM = ['Runner-up', 'Third place'];
const MOST_NAMES_LISTED = 32;

/** What a tournament says as it goes, whether it is thrown, refereed or told again afterwards. */
export const lines = {
  roundStart(view: TournamentView, id: RoundId): string[] {
    const round = roundOf(view, id);
    const byes = round.games.flatMap((game) => byeLines(game, view.names));
    return ['', round.name, ...absenceLines(round, view.names), ...byes];
  },
  meeting: (game: GameView, names: readonly string[]): string =>
    `${namesIn(game, names).join(' and ')} will play this game.`,
  throws(game: GameView, names: readonly string[], throws: Pair<Throw>): string {
    const [first, second] = namesIn(game, names);
    const outcome = winnerOfThrow(throws) === undefined ? ' It is a tie.' : '';
    return `${first} throws ${throws[0]}. ${second} throws ${throws[1]}.${outcome}`;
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
    return stage === 'third-place'
      ? [`Third place: ${winners[0]}`]
      : [`Winners of ${lowerFirst(name)}:`, ...winners];
  },
  /** After the last round, the tables are left for the finale. */
  standings: (view: TournamentView, { earnsPoints }: RoundPlan): string[] =>
    earnsPoints && !isOver(view) ? tableLines(view) : [],
  /** A third place that needed no game has had no round to announce it, so it comes first. */
  finale(view: TournamentView): string[] {
    const unplayed = view.rounds.find(isUnplayedThirdPlace);
    return [...(unplayed ? ['', ...winnerLines(unplayed, view.names)] : []), ...endingLines(view)];
  },
};

/** Lists a round's unplayed seeds, and asks until `pick` accepts one. */
export function askForSeed<T>(
  dialogue: Dialogue,
  { playerCount, unplayed }: Pick<Round, 'playerCount' | 'unplayed'>,
  pick: (seed: number) => T,
): Promise<T> {
  const players = unplayed.map(({ seed, name }) => `${seed} ${name}`);
  dialogue.say('Players who have not yet played:', ...players);
  return ask(dialogue, 'Choose a player by seed number:', (line) => {
    // A number that is too high is left for `pick`, which refuses it in the round's own words.
    const isNumber = /^\s*\d{1,9}\s*$/.test(line);
    return pick(isNumber ? Number(line) : readCount(line, 'A seed number', playerCount - 1, 0));
  });
}

const isUnplayedThirdPlace = ({ stage, gameCount }: RoundView): boolean =>
  stage === 'third-place' && gameCount === 0;

const absenceLines = (round: RoundView, names: readonly string[]): string[] =>
  describeAbsences(round, names).map((absence) => `${absence}.`);

function byeLines(game: GameView, names: readonly string[]): string[] {
  const holder = game.isBye && nameOf(winnerOf(game), names);
  return holder ? [`${holder} has a bye.`] : [];
}

export function winnerLines(round: RoundView, names: readonly string[]): string[] {
  const winners = roundWinners(round).map(({ game, side }) => namesIn(game, names)[side]);
  return lines.winners(round, winners);
}

function tableLines(view: TournamentView): string[] {
  return tableGrids(view).flatMap(({ heading, grid }) => [
    '',
    heading,
    ...alignColumns(grid).map((row) => row.join('  ').trimEnd()),
  ]);
}

const endingLines = (view: TournamentView): string[] => [
  ...tableLines(view),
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
    const throws = game.throws.map((pair) => lines.throws(game, names, pair));
    return [lines.meeting(game, names), ...throws, announceResult(game, names)];
  };
  const story = view.rounds.flatMap((round) => {
    const games = [...absenceLines(round, names), ...round.games.flatMap(gameLines)];
    if (games.length === 0) return [];
    const winners = round.isFinished ? winnerLines(round, names) : [];
    return isUnplayedThirdPlace(round) ? ['', ...winners] : ['', round.name, ...games, ...winners];
  });
  return story.concat(isOver(view) ? endingLines(view) : tableLines(view));
}

/** How things stand, to follow a line that gives the progress or the champion. */
export function tournamentResult(record: PublicTournament): string[] {
  const view = tournamentView(record);
  const standings = tournamentStandings(view);
  if (isOver(view)) {
    return standings
      .slice(1, 4)
      .flatMap(({ name, outcome }) => (PODIUM.includes(outcome) ? [`${outcome}: ${name}`] : []));
  }
  if (view.trees.length === 0) return tableLines(view).slice(2);
  const names = standings.filter(({ isOut }) => !isOut).map(({ name }) => name);
  return [
    `Still in: ${names.length > MOST_NAMES_LISTED ? `${names.length} players` : names.join(', ')}`,
  ];
}
