import { partition } from 'es-toolkit';
import { habitOf } from '../../engine/tournament/habits';
import { type Exchange, exchangesIn } from '../../engine/tournament/opponent';
import { tellsIn } from '../../engine/tournament/tells';
import { counted } from '../../text/numbers';
import type { TournamentRecord } from './record';
import { isStillIn } from './standings';
import { allGames, type GameView, idOf, isOver, tournamentView, type TournamentView } from './view';

/** Somebody's revealed throws in the whole tournament, oldest first. */
export function throwsBy(view: TournamentView, entrant: number): Exchange[] {
  return allGames(view).flatMap(({ seats, throws }) =>
    seats.includes(entrant) ? exchangesIn(throws, seats.indexOf(entrant)) : [],
  );
}

export function isScouted({ setup }: TournamentRecord): boolean {
  return (setup.opponents ?? 'random') !== 'random';
}

/** What is told once a game is over: a computer's habit, or the tells that it found in a person. */
export function afterword(record: TournamentRecord, game: GameView): string[] {
  const { opponents, randomSeed } = record.setup;
  const view = tournamentView(record);
  const [people, computers] = partition([...idOf(game).entrants], (entrant) =>
    view.humans.includes(entrant),
  );
  if (!game.isDecided || !isScouted(record)) return [];
  if (opponents === 'habits') {
    // While a person may yet meet the winner, that habit is theirs to find.
    const isSecret = people.length === 0 && !isOver(view);
    return computers
      .filter((entrant) => !isSecret || !isStillIn(view, entrant))
      .map((entrant) => `${view.names[entrant]} ${habitOf(randomSeed, entrant).description}.`);
  }
  if (people.length !== 1) return [];
  const name = view.names[people[0]!]!;
  const history = throwsBy(view, people[0]!);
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
  const next = game.needsPerson
    ? game
    : (view.choices.find((choice) => choice.game.needsPerson)?.game ?? game);
  const { entrants } = idOf(next);
  return entrants.find((entrant) => !view.humans.includes(entrant)) ?? entrants[0];
}
