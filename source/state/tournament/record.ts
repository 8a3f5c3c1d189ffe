import { uniq } from 'es-toolkit';
import { Random } from '../../engine/random';
import { fieldSize } from '../../engine/tournament/formats/elimination';
import {
  humansOf,
  type OpponentKind,
  type TournamentMove,
  type TournamentSetup,
} from '../../engine/tournament/moves';
import { PSR } from '../../engine/tournament/psr';
import { quoted, tidy } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames } from '../../text/names';
import { counted, grouped, readCount } from '../../text/numbers';
import { type History, movesMade } from '../history';

export type TournamentRecord = History<'tournament', TournamentSetup, TournamentMove>;

export type TournamentOptions = Pick<TournamentSetup, 'bestOf' | 'thirdPlace' | 'referee'> & {
  names: readonly string[];
  shuffle: boolean;
  bracket: TournamentSetup['bracket'] | undefined;
  humans: readonly string[];
  opponents: OpponentKind;
};

export const TOURNAMENT_HOUSE = PSR.NAMES;

export function tournamentFor(record: TournamentRecord): PSR {
  return new PSR(record.setup, movesMade(record));
}

/** Reseeding would let one correction re-pair half of the next round. */
export function defaultBracket(referee: boolean): TournamentSetup['bracket'] {
  return referee ? 'fixed' : 'reseed';
}

export function byeCount(players: number): number {
  return players < 2 ? 0 : fieldSize(players) - players;
}

export function describeField(players: number): string {
  if (players < 2) return `${counted(players, 'player')}: a tournament needs at least 2`;
  const byes = byeCount(players);
  return `${counted(players, 'player')}: ${byes === 0 ? 'no byes' : counted(byes, 'bye')}, ${counted((players - byes) / 2, 'game')} in round 1`;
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

export function checkThirdPlace(isWanted: boolean, players: number): boolean {
  if (isWanted && players < 3) refuse('A third place needs at least 3 players.');
  return isWanted;
}

export function readBestOf(text: string): number {
  const bestOf = readCount(text, 'Best of', LIMITS.bestOf);
  if (bestOf % 2 === 0) {
    refuse(`Best of must be an odd number, so that somebody wins, not ${bestOf}.`);
  }
  return bestOf;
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

export function newTournament(options: TournamentOptions, randomSeed: string): TournamentRecord {
  const { bestOf, thirdPlace, referee, humans, opponents } = options;
  const names = distinctNames(options.names);
  const entrants = options.shuffle ? new Random(randomSeed, 'draw').shuffled(names) : names;
  const setup: TournamentSetup = {
    randomSeed,
    entrants,
    bracket: options.bracket ?? defaultBracket(referee),
    bestOf,
    thirdPlace,
    referee,
    ...(humans.length > 0 && { humans: humans.map((name) => findEntrant(entrants, name)) }),
    ...(opponents !== 'random' && { opponents }),
  };
  checkSetup(setup);
  return { kind: 'tournament', setup, moves: [], cursor: 0 };
}

/** Refuses a record that no real tournament could have made. */
export function verifyTournament({ setup, moves }: TournamentRecord): void {
  checkSetup(setup);
  const tournament = new PSR(setup, []);
  moves.forEach((move, index) => within(`move ${index + 1}`, () => tournament.apply(move)));
}

function checkSetup(setup: TournamentSetup): void {
  const { entrants, thirdPlace, bestOf, referee, opponents } = setup;
  const humans = humansOf(setup);
  checkField(entrants);
  checkThirdPlace(thirdPlace, entrants.length);
  readBestOf(String(bestOf));
  if (referee && humans.length > 0) {
    refuse('A tournament has a human player or a referee, not both.');
  }
  if (referee && opponents) refuse('A refereed tournament has no computer opponents.');
  if (humans.some((human) => human >= entrants.length)) {
    refuse('The human is not one of the players.');
  }
  if (uniq(humans).length < humans.length) refuse('The same person is named twice as a human.');
}
