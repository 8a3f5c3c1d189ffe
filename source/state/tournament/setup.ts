import { compact, kebabCase, mapValues, pickBy, uniq } from 'es-toolkit';
import { Random } from '../../engine/random';
import { FORMAT_OPTIONS, type FormatOption } from '../../engine/tournament/format';
import { formatNameOf, formatOf, takes } from '../../engine/tournament/formats';
import {
  FORMAT_NAMES,
  humansOf,
  type Points,
  RULES_VERSION,
  TIE_BREAK_NAMES,
  type TieBreakName,
  type TournamentSetup,
} from '../../engine/tournament/moves';
import { Tournament } from '../../engine/tournament/tournament';
import { quoted, tidy } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames, readLabel } from '../../text/names';
import { grouped, readCount } from '../../text/numbers';
import { TOURNAMENT_HOUSE, type TournamentRecord, unplayed } from './record';

/** What is left out takes its default. */
export type TournamentOptions = Partial<
  Omit<TournamentSetup, 'randomSeed' | 'entrants' | 'human' | 'humans'>
> & {
  names: readonly string[];
  shuffle?: boolean;
  humans?: readonly string[];
};

const OPTION_NAMES: Record<FormatOption, string> = {
  bracket: 'choice of bracket',
  thirdPlace: 'third-place game',
  rounds: 'choice of rounds',
  groups: 'groups',
  advance: 'groups to go through from',
  points: 'table to give points in',
  tieBreaks: 'table to break ties in',
};

/** Reseeding would let one correction re-pair half of the next round. */
export function defaultBracket(referee: boolean): TournamentSetup['bracket'] {
  return referee ? 'fixed' : 'reseed';
}

export function checkField(names: readonly string[]): readonly string[] {
  if (names.length === 1) {
    refuse(
      'A tournament takes from 2 players up, and there is only one name. Separate names with commas.',
    );
  }
  if (names.length < 2 || names.length > LIMITS.tournamentPlayers) {
    refuse(
      `A tournament takes from 2 to ${grouped(LIMITS.tournamentPlayers)} players, not ${grouped(names.length)}.`,
    );
  }
  return names;
}

export function readBestOf(text: string): number {
  const bestOf = readCount(text, 'Best of', LIMITS.bestOf);
  if (bestOf % 2 === 0) {
    refuse(`Best of must be an odd number, so that somebody wins, not ${bestOf}.`);
  }
  return bestOf;
}

function readPoints(text: string): Points {
  const parts = text.trim().split(/\s*,\s*|\s+/);
  if (parts.length !== 3 || !parts.every((part) => /^\d{1,3}(\.\d\d?)?$/.test(part))) {
    refuse(
      `Points are three numbers, for a win, a draw and a loss, such as 3,1,0, not ${quoted(text)}.`,
    );
  }
  const [win, draw, loss] = parts.map(Number) as [number, number, number];
  if (win <= loss || draw > win || draw < loss) {
    refuse('A win must be worth more than a loss, and a draw in between.');
  }
  return [win, draw, loss];
}

function readTieBreaks(text: string): TieBreakName[] {
  const names = compact(text.toLowerCase().split(/[\s,]+/)).map(
    (typed) =>
      TIE_BREAK_NAMES.find((name) => name === typed) ??
      refuse(`${quoted(typed)} is not a tie-break. They are ${TIE_BREAK_NAMES.join(', ')}.`),
  );
  return names.length > 0
    ? uniq(names)
    : refuse('Name at least one tie-break, such as head-to-head.');
}

/** The options that are typed, alike on the command line and in set-up. */
const READERS = {
  rounds: (text: string) => readCount(text, 'The number of rounds', LIMITS.tournamentPlayers),
  groups: (text: string) => readCount(text, 'The number of groups', LIMITS.tournamentPlayers),
  advance: (text: string) => readCount(text, 'The number who go through', LIMITS.leaguePlayers),
  tables: (text: string) => readCount(text, 'The number of tables', LIMITS.tables),
  points: readPoints,
  tieBreaks: readTieBreaks,
  title: (text: string) => readLabel(text) || undefined,
};

export type TypedOption = keyof typeof READERS;

export function readTypedOptions(
  readOne: <T>(id: TypedOption, read: (text: string) => T) => T | undefined,
): Pick<TournamentSetup, TypedOption> {
  return mapValues(READERS, (read, id) => readOne<unknown>(id, read)) as Pick<
    TournamentSetup,
    TypedOption
  >;
}

/** People who play under their own names take the first free places among the house players. */
export function houseWith(humans: readonly string[]): readonly string[] {
  const isAmong = (names: readonly string[], name: string): boolean =>
    names.some((other) => other.toLowerCase() === name.toLowerCase());
  const guests = humans.filter((name) => !isAmong(TOURNAMENT_HOUSE, name));
  return TOURNAMENT_HOUSE.map((name) =>
    isAmong(humans, name) ? name : (guests.shift() ?? name),
  ).concat(guests);
}

export function findEntrant(names: readonly string[], text: string): number {
  const name = tidy(text);
  const index = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
  return index === -1 ? refuse(`${quoted(text)} is not one of the players.`) : index;
}

export function drawn(names: readonly string[], randomSeed: string): string[] {
  return new Random(randomSeed, 'draw').shuffled(names);
}

export function newTournament(options: TournamentOptions, randomSeed: string): TournamentRecord {
  const {
    names,
    shuffle,
    humans = [],
    opponents,
    bestOf = 1,
    thirdPlace = false,
    ...chosen
  } = options;
  const listed = distinctNames(checkField(names));
  const entrants = shuffle ? drawn(listed, randomSeed) : listed;
  const referee = Boolean(options.referee || options.scores);
  checkOptionsFit(options);
  const setup: TournamentSetup = {
    randomSeed,
    rulesVersion: RULES_VERSION,
    entrants,
    bracket: takes(options, 'bracket') ? defaultBracket(referee) : 'fixed',
    bestOf,
    thirdPlace,
    ...formatOf(options).defaults?.(entrants.length),
    ...pickBy(chosen, Boolean),
    referee,
    ...(humans.length > 0 && { humans: humans.map((name) => findEntrant(entrants, name)) }),
    ...(opponents && opponents !== 'random' && { opponents }),
  };
  checkSetup(setup);
  return unplayed(setup);
}

/** The same players and settings under a new game code, and under today's rules. */
export function sameAgain({ setup }: TournamentRecord, randomSeed: string): TournamentRecord {
  const usual = formatOf(setup).defaults?.(setup.entrants.length);
  return unplayed({ ...usual, ...setup, randomSeed, rulesVersion: RULES_VERSION });
}

/** Refuses a record that no real tournament could have made. */
export function verifyTournament({ setup, moves }: TournamentRecord): void {
  checkSetup(setup);
  const tournament = new Tournament(setup, []);
  moves.forEach((move, index) => within(`move ${index + 1}`, () => tournament.apply(move)));
}

function checkOptionsFit(options: TournamentOptions): void {
  const misfit = FORMAT_OPTIONS.find((option) => options[option] && !takes(options, option));
  if (misfit === undefined) return;
  const formats = FORMAT_NAMES.filter((format) => takes({ format }, misfit));
  refuse(
    `--${kebabCase(misfit)} does not fit --format ${formatNameOf(options)}, which has no ${OPTION_NAMES[misfit]}. It goes with ${formats.join(' or ')}.`,
  );
}

function checkSetup(setup: TournamentSetup): void {
  const { entrants, bestOf, referee, opponents, scores, tables, points } = setup;
  const humans = humansOf(setup);
  checkField(entrants);
  formatOf(setup).check?.(setup);
  readBestOf(String(bestOf));
  if (points) readPoints(points.join());
  if (referee && humans.length > 0) {
    refuse('A tournament has a human player or a referee, not both.');
  }
  if (referee && opponents) refuse('A refereed tournament has no computer opponents.');
  if (!referee && (scores || tables)) {
    refuse('Tables and scores are for games in the room, so they need --referee.');
  }
  if (humans.some((human) => human >= entrants.length)) {
    refuse('The human is not one of the players.');
  }
  if (uniq(humans).length < humans.length) refuse('The same person is named twice as a human.');
}
