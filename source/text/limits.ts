const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  tournamentPlayers: 1024,
  leaguePlayers: 64,
  tables: 100,
  delayMinutes: 720,
  gameMinutes: 999,
  bingoPlayers: 1000,
  cards: 10_000,
  games: 1000,
  stages: 12,
  shapes: 100,
  bestOf: 99,
  nameLength: 60,
  words: 1000,
  wordLength: 200,
  simulatedGames: 100_000_000,
  textFileBytes: 5 * MEGABYTE,
  workbookBytes: 25 * MEGABYTE,
  workbookCells: 350_000,
  workbookCharacters: 10_000_000,
  saveFileBytes: 50 * MEGABYTE,
  fontFileBytes: 100 * MEGABYTE,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
