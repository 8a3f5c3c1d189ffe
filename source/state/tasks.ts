import type { CardRanges } from '../engine/bingo/card-ranges';
import type { Programme } from '../engine/bingo/night-moves';
import type { Unclear } from '../text/input-error';
import type { CardsJob } from './cards-job';
import type { GameKind, GameRecord } from './record';
import type { TournamentRecord } from './tournament/record';

/** Work for the outside world. The reducer only describes it; a service does it and answers with an action. */
export type Task =
  | { type: 'list-saves' | 'find-unfinished' | 'read-careers' }
  | { type: 'open-save'; id: string; fromStart: boolean }
  | { type: 'delete-save'; id: string }
  | { type: 'read-roster'; source: ListSource }
  | { type: 'read-pattern'; path: string; screen: 'form' | 'patterns' }
  | { type: 'read-programme' | 'complete-path'; path: string }
  | { type: 'write-programme'; path: string; programme: Programme; overwrite: boolean }
  | { type: 'print-cards'; path: string; job: CardsJob; overwrite: boolean }
  | { type: 'write-standings' | 'write-markdown'; record: GameRecord }
  | { type: 'print-bracket'; record: TournamentRecord };

export type Doubt = Unclear['about'];
export type ListSource = ({ path: string } | { text: string }) & Partial<Record<Doubt, string>>;

/** `copyOf` is the id of a game that was live in another terminal when this one branched off it. */
export type SavedGame = { record: GameRecord; secondsPerCall?: number; copyOf?: string };
export type OpenedSave = SavedGame & {
  id: string;
  note?: string;
  isFromOutside?: boolean;
  isLiveElsewhere?: boolean;
};

export type GameSummary = {
  kind: GameKind;
  title: string;
  about: string;
  copyOf: string | undefined;
  progress: string;
  finished: boolean;
};

/** `savedAt` is in ISO 8601, and `playedAt` is the same moment on the user's clock. */
export type SaveSummary = { id: string; savedAt: string; playedAt: string } & (
  (GameSummary & { problem?: never }) | { problem: string }
);

export type PrintedPack = { code: string; cards: CardRanges };
