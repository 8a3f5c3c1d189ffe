import type { Pattern, VariantSpec } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { CardsJob } from '../cards/job';
import type { Series } from '../formats/series';
import type { ListRequest } from '../lists/screens';
import type { GameKind, GameRecord } from './records';

/** Work for the outside world. The reducer only describes it; a service does it and answers with an action. */
export type Task =
  | { type: 'list-saves' | 'list-earlier' | 'find-unfinished' }
  | { type: 'read-series'; title: string }
  | { type: 'read-settings' | 'open-save' | 'delete-save'; id: string }
  | { type: 'start-from'; id: string; pack?: string }
  | { type: 'read-list'; request: ListRequest; source: ListSource }
  | {
      type: 'read-pattern';
      path: string;
      spec: VariantSpec | undefined;
    }
  | { type: 'read-programme'; path: string; spec: VariantSpec | undefined; own: readonly Pattern[] }
  | { type: 'read-nicknames'; path: string; spec: VariantSpec | undefined }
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
  | { type: ResultsTask; results: GameRecord | Series };

/** A task that writes to a path of the user's choosing. */
export type WritingTask = Extract<Task, { overwrite: boolean }>;

export type ResultsTask = 'write-standings' | 'write-markdown' | 'print-results';

/** A file, perhaps in the encoding that comes `after` one which gave the wrong letters, or a paste. */
export type ListSource = { path: string; after?: string } | { text: string };

/** What the host has on screen that is not a move. `card` is a claim that is being checked, and `heard` the numbers read out from a shop-bought card. */
export type Showing = {
  card?: number;
  heard?: readonly number[];
  intervalSeconds?: number;
  hidesLastMove?: boolean;
  season?: boolean;
  isHighContrast?: boolean;
};

/**
 * A game as it is saved. `copyOf` is the id of the original, for a game that went on in a copy
 * because that was in use elsewhere.
 */
export type SavedGame = {
  record: GameRecord;
  secondsPerCall?: number;
  showing?: Showing;
  copyOf?: string;
  /** The id of the game's first save. It goes with every copy of the file, so that an event counts once. */
  event?: string;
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
  /** A night's printed pack. */
  pack: string | undefined;
  copyOf: string | undefined;
  event: string | undefined;
  progress: string;
  finished: boolean;
};

/** A row of the list of saves. `savedAt` is in ISO 8601, and `playedAt` is the same moment on the user's clock. */
export type SaveSummary = { id: string; savedAt: string; playedAt: string } & (
  (GameSummary & { problem?: never }) | { problem: string }
);

/** Words for one voice. Without a `language`, such as `es` or `pt-BR`, that is the usual voice. */
export type Phrase = { words: string; language?: string };

/** Something for the voice to say. */
export type Speech = { phrases: readonly Phrase[]; isSlow: boolean };
