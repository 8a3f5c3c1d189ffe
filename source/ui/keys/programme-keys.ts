import type { AppState } from '../../state/app-state';
import { knownPatterns, programmeRows } from '../../state/night/programme-editor';
import { type Binding, Keys, listKeys, only, selectKey, type Test } from './binding';
import { back } from './common';

const programme = new Keys('programme');
const stageCount = (state: AppState): number =>
  programmeRows(state, programme.screen(state)).length;
const hasStages: Test = (state) => stageCount(state) > 0;

export const PROGRAMME_KEYS: readonly Binding[] = [
  ...only(hasStages, [
    listKeys('programme', '', 'Choose a stage', stageCount),
    selectKey('pattern', 'Pick its pattern'),
    programme.key('e', 'prize', 'Edit its prize', { type: 'ask-for-prize' }),
    programme.key('s', 'add stage', 'Add a stage after it, on the same draw', {
      type: 'add-stage',
    }),
  ]),
  programme.key('n', 'new game', 'Add a new game at the end', { type: 'add-game' }),
  back('done'),
  programme.key('x', 'remove', 'Remove the stage', { type: 'remove-stage' }, { when: hasStages }),
  programme.key('o', 'open a file', 'Read the programme from a file', { type: 'ask-to-read-file' }),
  programme.key('P', 'write a file', 'Write the programme to a file', {
    type: 'ask-to-write-file',
  }),
];

const patterns = new Keys('patterns');

export const PATTERNS_KEYS: readonly Binding[] = [
  listKeys('patterns', 'choose', 'Choose a pattern', (state) => knownPatterns(state).length),
  selectKey('use it', 'Use it'),
  patterns.key('o', 'open a file', 'Read a pattern of your own from a file', {
    type: 'ask-for-file',
  }),
  back(),
];
