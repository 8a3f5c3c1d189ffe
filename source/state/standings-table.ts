import { bingoView } from './bingo/view';
import { nightView, playedGames, playedStages } from './night/view';
import type { GameRecord } from './record';
import { tournamentStandings } from './tournament/standings';
import { tournamentView } from './tournament/view';

/** Headings, and then a row for each player or, for a night, for each prize. */
export function standingsTable(record: GameRecord): (string | number)[][] {
  switch (record.kind) {
    case 'tournament':
      return [
        ['Place', 'Name', 'Wins', 'Result'],
        ...tournamentStandings(tournamentView(record)).map(({ place, name, wins, outcome }) => [
          place,
          name,
          wins,
          outcome,
        ]),
      ];
    case 'bingo':
      return [
        ['Place', 'Name', 'Wins'],
        ...bingoView(record).standings.map(({ place, name, wins }) => [place, name, wins]),
      ];
    case 'night':
      return [
        ['Game', 'Pattern', 'Prize', 'Card', 'Name', 'Call', 'Overruled'],
        ...playedGames(nightView(record)).flatMap((game) =>
          playedStages(game).flatMap(({ pattern, prize, winners }) =>
            (winners.length > 0 ? winners : [undefined]).map((winner) => [
              game.number,
              pattern.title,
              prize,
              winner?.card ?? '',
              winner?.name ?? '',
              winner?.call ?? '',
              winner?.overruled ? 'yes' : '',
            ]),
          ),
        ),
      ];
  }
}
