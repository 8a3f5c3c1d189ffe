import { partition } from 'es-toolkit';
import { habitOf } from '../../engine/tournament/opponents/habits';
import { type Exchange, exchangesIn } from '../../engine/tournament/opponents/opponent';
import { tellsIn } from '../../engine/tournament/opponents/tells';
import { counted } from '../../text/numbers';
import { type GameView, idOf } from './game-view';
import type { PublicTournament, TournamentRecord } from './record';
import { isStillIn } from './standings';
import { allGames, humansGame, isOver, tournamentView, type TournamentView } from './view';

/** Somebody's revealed throws in the whole tournament, oldest first. */
export function throwsBy(view: TournamentView, entrant: number): Exchange[] {
  return allGames(view).flatMap(({ seats, throws }) =>
    seats.includes(entrant) ? exchangesIn(throws, seats[0] === entrant ? 0 : 1) : [],
  );
}

/** Whether the computer follows habits or learns, so that earlier throws are worth showing. */
export function isScouted({ setup }: PublicTournament): boolean {
  return (setup.opponents ?? 'random') !== 'random';
}

/** What is revealed once a game is over: a computer's habit, or the patterns that it found in a person. */
export function afterword(record: TournamentRecord, game: GameView): string[] {
  if (!game.isDecided || !isScouted(record)) return [];
  const { opponents, randomSeed } = record.setup;
  const view = tournamentView(record);
  const [people, computers] = partition([...idOf(game).entrants], (entrant) =>
    view.humans.includes(entrant),
  );
  if (opponents === 'habits') {
    // After a game between computers, the habit of one who is still in stays secret.
    const isSecret = people.length === 0 && !isOver(view);
    return computers
      .filter((entrant) => !isSecret || !isStillIn(view, entrant))
      .map((entrant) => `${view.names[entrant]} ${habitOf(randomSeed, entrant).description}.`);
  }
  const [person] = people;
  if (person === undefined || computers.length === 0) return [];
  const name = view.names[person];
  const history = throwsBy(view, person);
  const tells = tellsIn(history);
  return tells.length > 0
    ? tells.map((tell) => `A tell: ${name} ${tell}.`)
    : [`${name} gave nothing away in ${counted(history.length, 'throw')}.`];
}

export function afterwordOfLastGame(record: TournamentRecord): string[] {
  const game = isScouted(record) && tournamentView(record).lastGame;
  return game ? afterword(record, game) : [];
}

/** Whose throws are worth a look: the computer that a person meets next, or else a player of this game. */
export function scoutedIn(view: TournamentView, game: GameView): number {
  const { entrants } = idOf(humansGame(view, game) ?? game);
  return entrants.find((entrant) => !view.humans.includes(entrant)) ?? entrants[0];
}
