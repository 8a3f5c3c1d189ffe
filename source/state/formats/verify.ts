import { uniq } from 'es-toolkit';
import { formatOf } from '../../engine/formats';
import type { Points, TournamentSetup } from '../../engine/formats/moves';
import { Tournament } from '../../engine/referee/tournament';
import { humansOf } from '../../engine/tournament/moves';
import { quoted } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { matchNames } from '../../text/names';
import { grouped, readCount } from '../../text/numbers';
import type { TournamentRecord } from './record';

export function checkField(names: readonly string[]): readonly string[] {
  if (names.length === 0) {
    refuse(
      `There are no players yet. A tournament takes from 2 to ${grouped(LIMITS.tournamentPlayers)} players.`,
    );
  }
  if (names.length === 1) {
    refuse(
      'A tournament takes from 2 players up, and there is only one name. Separate names with commas.',
    );
  }
  if (names.length > LIMITS.tournamentPlayers) {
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

export function readPoints(text: string): Points {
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

export function findEntrant(names: readonly string[], text: string): number {
  return matchNames(names, text)[0] ?? refuse(`${quoted(text)} is not one of the players.`);
}

/** Refuses a record that no real tournament could have made. */
export function verifyTournament({ setup, moves }: TournamentRecord): void {
  checkSetup(setup);
  const tournament = new Tournament(setup, []);
  moves.forEach((move, index) => within(`move ${index + 1}`, () => tournament.apply(move)));
}

export function checkSetup(setup: TournamentSetup): void {
  const { entrants, bestOf, referee, opponents, scores, venueTables, points } = setup;
  const humans = humansOf(setup);
  checkField(entrants);
  formatOf(setup).check?.(setup);
  readBestOf(String(bestOf));
  if (points) readPoints(points.join());
  if (referee && humans.length > 0) {
    refuse('A tournament has a human player or a referee, not both.');
  }
  if (referee && opponents) refuse('A refereed tournament has no computer opponents.');
  if (!referee && (scores || venueTables)) {
    refuse('Tables and scores are for games in the room, so they need --referee.');
  }
  if (setup.startTime && !venueTables) refuse('A start time needs a number of tables.');
  if (humans.some((human) => human >= entrants.length)) {
    refuse('The human is not one of the players.');
  }
  if (uniq(humans).length < humans.length) refuse('The same person is named twice as a human.');
}
