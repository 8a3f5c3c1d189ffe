const THROWS_NAMED = 3;
import { partition } from 'es-toolkit';
import { humansOf } from '../../engine/tournament/moves';
import { habitOf } from '../../engine/tournament/opponents/habits';
import { type Exchange, exchangesOf } from '../../engine/tournament/opponents/opponent';
import { tellsIn } from '../../engine/tournament/opponents/tells';
import { counted } from '../../text/numbers';
import type { PublicTournament, TournamentRecord } from '../formats/record';
import { isDecided, type Match, throwsMade } from './replay';
import { playView } from './view';

/** An entrant's revealed throws in the whole tournament, oldest first. */
export function throwsBy(record: PublicTournament, entrant: number): Exchange[] {
  return exchangesOf(throwsMade(record), entrant);
}

/** Whether the computer follows habits or learns, so that earlier throws are worth showing. */
function isScouted({ setup }: PublicTournament): boolean {
  return (setup.opponents ?? 'random') !== 'random';
}

/** What is revealed once the last game is over: a computer's habit, or the patterns that it found in a person. */
export function afterword(record: TournamentRecord): string[] {
  if (!isScouted(record)) return [];
  const view = playView(record);
  if (!view.lastGame || !isDecided(view.lastGame)) return [];
  const { opponents, randomSeed } = record.setup;
  const [people, computers] = partition([...view.lastGame.players], ({ entrant }) =>
    view.humans.includes(entrant),
  );
  if (opponents === 'habits') {
    // After a game between computers, the habit of one who is still in stays secret.
    const isSecret = people.length === 0 && view.currentRound !== undefined;
    return computers
      .filter(({ entrant }) => !isSecret || !view.isStillIn(entrant))
      .map(({ name, entrant }) => `${name} ${habitOf(randomSeed, entrant).description}.`);
  }
  const [person] = people;
  if (!person || computers.length === 0) return [];
  const history = throwsBy(record, person.entrant);
  const tells = tellsIn(history);
  return tells.length > 0
    ? tells.map((tell) => `A tell: ${person.name} ${tell}.`)
    : [`${person.name} gave nothing away in ${counted(history.length, 'throw')}.`];
}

/** What the throws of a person's computer opponent show so far, in words. It is empty where they throw at random. */
export function scoutingReport(record: PublicTournament, { players }: Match): string[] {
  const opponent = players.find(({ entrant }) => !humansOf(record.setup).includes(entrant));
  if (!opponent || !isScouted(record)) return [];
  const history = throwsBy(record, opponent.entrant);
  const scouting = `Scouting: ${opponent.name}`;
  if (history.length === 0) return [`${scouting} has not thrown yet.`];
  const [tell] = tellsIn(history);
  if (tell) return [`${scouting} ${tell}.`];
  const latest = history.slice(-THROWS_NAMED).map(({ thrown }) => thrown);
  return [`${scouting} shows no pattern yet, and last threw ${latest.join(', ')}.`];
}
