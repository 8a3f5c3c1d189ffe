import type { NightSetup } from '../../engine/night/moves';
import type { SavedGame, SaveSummary } from '../app/tasks';
import type { PrintedPack } from './known';
import type { FormName } from './tables';

/** Where stages are in a programme, as indexes. */
export type StagePlaces = readonly (readonly [game: number, stage: number])[];

export type SetupScreens = {
  menu: { state: { index: number }; action: { type: 'open-item'; index: number } };
  saves: {
    state: { index: number; saves: readonly SaveSummary[] };
    action:
      | { type: 'show-saves'; saves: readonly SaveSummary[] }
      | { type: 'open-game' | 'ask-to-delete' | 'run-again' | 'open-series' }
      | { type: 'forget-deleted'; id: string };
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
      | { type: 'submit' | 'press-button' | 'close-more' }
      | { type: 'set-jackpot'; places: StagePlaces; text: string }
      | { type: 'use-pack' | 'read-nicknames'; text: string }
      | { type: 'use-nicknames'; notes: readonly string[]; nicknames: NightSetup['nicknames'] }
      | { type: 'start-from'; game: SavedGame; pack: string | undefined }
      | { type: 'show-printed'; lines: readonly string[]; packs: readonly PrintedPack[] };
  };
};
