import type { VariantSpec } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { CardsJob } from '../cards/job';
import type { GameKind, GameRecord } from '../games/record';
import type { ListRequest } from '../lists/screens';

/** Work for the outside world. The reducer only describes it; a service does it and answers with an action. */
export type Task =
  | { type: 'list-saves' | 'list-earlier' | 'find-unfinished' }
  | { type: 'read-series'; title: string }
  | { type: 'read-settings'; id: string }
  | { type: 'start-from'; id: string; pack?: string }
  | { type: 'open-save'; id: string; fromStart: boolean }
  | { type: 'delete-save'; id: string }
  | { type: 'read-list'; request: ListRequest; source: ListSource }
  | {
      type: 'read-pattern';
      path: string;
      spec: VariantSpec | undefined;
    }
  | { type: 'read-programme' | 'read-nicknames'; path: string; spec: VariantSpec | undefined }
  | { type: 'complete-path'; path: string }
  | {
      type: 'write-programme';
      path: string;
      programme: Programme;
      spec: VariantSpec | undefined;
      overwrite: boolean;
    }
  | {
      type: 'print-cards';
      path: string;
      ending: string;
      job: CardsJob;
      follows: string | undefined;
      overwrite: boolean;
    }
  | { type: ResultsTask; record: GameRecord };

/** A task that writes to a path of the user's choosing. */
export type WritingTask = Extract<Task, { overwrite: boolean }>;

export type ResultsTask = 'write-standings' | 'write-markdown' | 'print-results';

export type ListSource = { path: string } | { text: string };

/** What the host has on screen that is not a move. `card` is a claim that is being checked, and `heard` the numbers read out from a shop-bought card. */
export type Showing = {
  card?: number;
  heard?: readonly number[];
  intervalSeconds?: number;
  hidesLastMove?: boolean;
  isHighContrast?: boolean;
};

/** `copyOf` is the id of the original, for a game that went on in a copy because that was in use elsewhere. */
export type SavedGame = {
  record: GameRecord;
  secondsPerCall?: number;
  showing?: Showing;
  copyOf?: string;
};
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
  isRefereed: boolean;
  copyOf: string | undefined;
  progress: string;
  finished: boolean;
};

/** `savedAt` is in ISO 8601, and `playedAt` is the same moment on the user's clock. */
export type SaveSummary = { id: string; savedAt: string; playedAt: string } & (
  (GameSummary & { problem?: never }) | { problem: string }
);
