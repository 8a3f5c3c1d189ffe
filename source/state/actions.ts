import type { NightMove, Programme } from '../engine/bingo/night-moves';
import type { Pattern } from '../engine/bingo/patterns';
import type { Throw, TournamentMove } from '../engine/tournament/moves';
import type { DrawUntil } from './bingo/record';
import type { Purpose } from './screens';
import type { OpenedSave, PrintedPack, RosterSource, SaveSummary, Task } from './tasks';

export type TextEdit =
  'left' | 'right' | 'word-left' | 'word-right' | 'home' | 'end' | 'backspace' | 'delete' | 'clear';

/** What the user means. The screen on top decides what that does. */
type Intent =
  | { type: 'choose' | 'back' | 'help' | 'quit' | 'agree' | 'erase' }
  | { type: 'edit' | 'remove' | 'open-file' | 'write-file' | 'toggle-board' | 'latecomers' }
  | { type: 'move' | 'shift' | 'reorder' | 'change-pace'; by: number }
  | { type: 'scroll'; by: number; visible: number }
  | { type: 'pick' | 'scroll-to'; index: number }
  | { type: 'type' | 'paste' | 'warn'; text: string }
  | { type: 'type-text'; text: string; revision: number }
  | { type: 'answer'; purpose: Purpose; text: string }
  | { type: 'toggle-absent' | 'clear-list' | 'add-game' | 'add-stage' }
  | { type: 'edit-text'; edit: TextEdit }
  | { type: 'resume'; save: OpenedSave; fromStart: boolean }
  | { type: 'run'; task: Task };

type Play =
  | { type: 'undo' | 'redo' | 'skip-to-end' | 'toggle-autoplay' | 'tick' | 'animate' }
  | { type: 'draw'; until: DrawUntil }
  | { type: 'turn-page'; by: number; pageSize: number }
  | { type: 'rename' | 'leave-match' }
  | { type: 'throw'; throw: Throw }
  | { type: 'look'; across: number; down: number }
  | { type: 'amend'; move: TournamentMove }
  | { type: 'call'; at: number }
  | {
      type:
        | 'open-claim'
        | 'overrule'
        | 'close-stage'
        | 'end-night'
        | 'reopen'
        | 'show-history'
        | 'toggle-tally';
    }
  | { type: 'host'; move: NightMove };

/** What a task came back with. */
export type Outcome =
  | { type: 'saves-listed'; saves: readonly SaveSummary[] }
  | { type: 'unfinished-found'; save: SaveSummary | undefined }
  | { type: 'save-opened'; save: OpenedSave; fromStart: boolean }
  | { type: 'save-deleted'; id: string }
  | { type: 'roster-read'; names: readonly string[]; notes: readonly string[] }
  | { type: 'path-completed'; text: string; choices: readonly string[] }
  | { type: 'roster-unclear'; about: 'column' | 'encoding'; question: string; source: RosterSource }
  | { type: 'use-pattern'; pattern: Pattern }
  | { type: 'programme-read'; programme: Programme }
  | { type: 'file-exists'; path: string; retry: Task }
  | { type: 'file-written'; path: string }
  | {
      type: 'cards-printed';
      path: string;
      summary: string;
      packs: readonly PrintedPack[];
      trouble: string | undefined;
    }
  | { type: 'failed'; message: string };

export type SaveNews =
  | { type: 'save-trouble'; message: string | undefined }
  | { type: 'save-copied'; from: string; to: string };

type News =
  { type: 'task-done'; outcome: Outcome } | { type: 'task-progress'; share: number } | SaveNews;

export type Action = Intent | Play | Outcome | News;
