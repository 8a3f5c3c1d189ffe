import type { BingoRecord } from '../bingo/record';
import type { NightRecord } from '../night/record';
import type { TournamentRecord } from '../formats/record';

export type GameRecord = TournamentRecord | BingoRecord | NightRecord;
export type GameKind = GameRecord['kind'];
export type RecordOf<Kind extends GameKind> = Extract<GameRecord, { kind: Kind }>;
