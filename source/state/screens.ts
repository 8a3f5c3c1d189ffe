import type { RoundId, Side } from '../engine/tournament/moves';
import type { Action } from './actions';
import type { FormName } from './forms/form';
import type { RosterSource } from './tasks';
import type { Subject } from './tournament/amendments';

/** What a prompt's text is for. */
export type Purpose =
  | 'name'
  | 'prize'
  | 'ball'
  | 'cards-in-play'
  | 'column'
  | 'encoding'
  | 'new-file'
  | 'roster-file'
  | 'pattern-file'
  | 'programme-file';

/** What each screen has to remember besides the game. They are stacked: Esc closes the top one. */
export type Screen =
  | { name: 'menu'; index: number }
  | { name: 'saves'; index: number }
  | {
      name: 'form';
      form: FormName;
      /** Only what the user has changed. Every other field shows its default. */
      values: Readonly<Record<string, string>>;
      index: number;
      error: { field: string; message: string } | undefined;
    }
  | { name: 'entrants'; index: number; typed: string; unread: RosterSource | undefined }
  | { name: 'roster'; names: readonly string[]; notes: readonly string[]; index: number }
  | { name: 'programme'; index: number; isLive: boolean }
  | { name: 'patterns'; index: number }
  | {
      name: 'tournament';
      index: number;
      typed: string;
      winnersOf: RoundId | undefined;
      isWide: boolean;
      look: { round: RoundId; seed: number } | undefined;
    }
  | { name: 'match'; round: RoundId; seed: number; side: Side | undefined }
  | { name: 'picker'; subject: Subject; index: number }
  | {
      name: 'bingo';
      card: number | undefined;
      scroll: number;
      showsBoard: boolean;
      /** Keeps the last game on screen until a key asks for the results. */
      lingers: boolean;
    }
  | {
      name: 'night';
      typed: string;
      lastCallKeyAt: number | undefined;
      showsTally: boolean;
      scroll: number;
    }
  | { name: 'claim'; typed: string; card: number | undefined }
  | { name: 'history'; index: number }
  | { name: 'help'; scroll: number }
  | { name: 'prompt'; purpose: Purpose; question: string; value: string; error: string | undefined }
  | { name: 'confirm'; lines: readonly string[]; then: Action }
  | { name: 'message'; title: string; lines: readonly string[] };

export type ScreenName = Screen['name'];
export type ScreenOf<Name extends ScreenName> = Extract<Screen, { name: Name }>;
