import { counted } from '../text/numbers';
import { bingoProgress, type BingoRecord, isBingoFinished } from './bingo/record';
import { verifyBingo } from './bingo/verify';
import { type NightRecord, verifyNight } from './night/record';
import { nightProgress, nightView } from './night/view';
import { type TournamentRecord, verifyTournament } from './tournament/record';
import { tournamentProgress, tournamentView } from './tournament/view';

export type GameRecord = TournamentRecord | BingoRecord | NightRecord;
export type GameKind = GameRecord['kind'];
export type RecordOf<Kind extends GameKind> = Extract<GameRecord, { kind: Kind }>;

export const GAME_TITLES: Record<GameKind, string> = {
  tournament: 'Paper, Scissors, Rock',
  bingo: 'Bingo',
  night: 'Bingo night',
};

export function isFinished(record: GameRecord): boolean {
  switch (record.kind) {
    case 'tournament':
      return tournamentView(record).champion !== undefined;
    case 'bingo':
      return isBingoFinished(record);
    case 'night':
      return nightView(record).isOver;
  }
}

/** Where a game stands, in a few words. */
export function progressOf(record: GameRecord): string {
  switch (record.kind) {
    case 'tournament':
      return tournamentProgress(record);
    case 'bingo':
      return bingoProgress(record);
    case 'night':
      return nightProgress(record);
  }
}

export function isGameKind(kind: unknown): kind is GameKind {
  return typeof kind === 'string' && Object.hasOwn(GAME_TITLES, kind);
}

export function describeGame(record: GameRecord): { kind: GameKind; title: string; about: string } {
  return { kind: record.kind, title: GAME_TITLES[record.kind], about: aboutGame(record) };
}

function aboutGame({ kind, setup }: GameRecord): string {
  if (kind === 'night') {
    return setup.pack === undefined ? 'Shop-bought cards' : `Pack ${setup.pack}`;
  }
  const names = kind === 'bingo' ? setup.players.map(({ name }) => name) : setup.entrants;
  return `${counted(names.length, 'player')}: ${names.slice(0, 16).join(', ')}${names.length > 16 ? '…' : ''}`;
}

/** The seed foretells the game, so where people compete it stays hidden until the end. */
export function visibleGameCode(record: GameRecord): string | undefined {
  const peopleCompete =
    record.kind === 'night' || (record.kind === 'tournament' && record.setup.human !== undefined);
  return peopleCompete && !isFinished(record) ? undefined : record.setup.randomSeed;
}

/** Refuses a record that no real game could have made. */
export function verify(record: GameRecord): void {
  switch (record.kind) {
    case 'tournament':
      return verifyTournament(record);
    case 'bingo':
      return verifyBingo(record);
    case 'night':
      return verifyNight(record);
  }
}
