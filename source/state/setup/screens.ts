import type { NightSetup, Programme } from '../../engine/night/moves';
import type { PrintedPack } from '../core/remembered';
import type { SavedGame, SaveSummary } from '../core/tasks';
import type { FormName } from './form-settings';

export type SetupScreens = {
  menu: { state: { index: number }; action: { type: 'open-item'; index: number } };
  saves: {
    state: { index: number; saves: readonly SaveSummary[] };
    action:
      | { type: 'show-saves'; saves: readonly SaveSummary[] }
      | { type: 'open-game' | 'ask-to-delete' | 'run-again' | 'open-series' }
      | { type: 'forget-deleted'; id: string };
  };
  /** The order of a tournament's seeds. */
  seeding: {
    state: { index: number };
    action: { type: 'shuffle' } | { type: 'reorder'; by: number };
  };
  form: {
    state: {
      form: FormName;
      /** A row's id, since rows come and go with the values. */
      focus: string | undefined;
      showsMore: boolean;
      /** Why the row in focus was refused. */
      error: string | undefined;
    };
    action:
      | { type: 'move-focus' | 'cycle-choice'; by: number }
      | { type: 'pick-number'; number: number }
      | { type: 'submit' | 'accept' | 'press-button' | 'close-more' }
      | { type: 'set-jackpot'; programme: Programme; asked: number; texts: readonly string[] }
      | { type: 'use-pack' | 'read-nicknames'; text: string }
      | { type: 'use-nicknames'; notes: readonly string[]; nicknames: NightSetup['nicknames'] }
      | { type: 'start-from'; game: SavedGame; pack: string | undefined }
      | { type: 'show-printed'; lines: readonly string[]; packs: readonly PrintedPack[] };
  };
};
