// Scripts read these lines, so their wording is fixed, even "1 wins".
export const bingoLines = {
  askPlayers: 'How many players are there?',
  askCards: 'How many cards per player?',
  askNames: (count: number): string => `Enter the names for ${count} players.`,
  ready: 'The players are ready! Let the games begin!',
  starting: (game: number): string => `Starting game ${game}!`,
  wins: (game: number, wins: number, ball: number): string =>
    `Game ${game}: There are ${wins} wins after ball ${ball}`,
  results: (games: number): string => `Results after ${games} games:`,
  total: (name: string, wins: number): string => `${name} : ${wins} wins.`,
};
