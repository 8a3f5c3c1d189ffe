import { sportOf } from '../../engine/tournament/sports';
import { type GameView, isPlayed } from './game-view';
import type { PublicTournament } from './record';
import { type Pair, type Side, SIDES, tournamentView } from './view';

/** What a game's two players are called, if it matters who is which. */
export function sideNames({ setup }: PublicTournament): Pair<string> | undefined {
  return setup.sides ? (sportOf(setup)?.sides ?? ['First', 'Second']) : undefined;
}

/** Where a game is played: at one of the venue's tables, or else, in chess, on its round's next board. */
export function boardNumber(record: PublicTournament, game: GameView): number | undefined {
  const { choices, sport, currentRound } = tournamentView(record);
  if (record.setup.tables) return choices.find((choice) => choice.game === game)?.table;
  if (!sport?.numbersBoards || game.round !== currentRound?.id) return undefined;
  return currentRound.games.filter(({ isBye }) => !isBye).indexOf(game) + 1;
}

/** How one side did, as a letter: won, drew, lost or forfeited. */
export function outcomeLetter({ winner, forfeit }: GameView, side: Side): 'W' | 'D' | 'L' | 'F' {
  return winner === side ? 'W' : forfeit ? 'F' : winner === undefined ? 'D' : 'L';
}

/** The same as chess players write it, with + and − for a game that was forfeited. */
export function chessMark(game: GameView, side: Side): string {
  return { W: game.forfeit ? '+' : '1', D: '½', L: '0', F: '−' }[outcomeLetter(game, side)];
}

/** `1-0`, `0-1` or `½-½`. Nothing, for a game that was not played out. */
export function chessResult(game: GameView): string {
  return isPlayed(game) && !game.forfeit
    ? SIDES.map((side) => chessMark(game, side)).join('-')
    : '';
}
