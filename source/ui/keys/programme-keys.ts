import type { AppState } from '../../state/app-state';
import { patternsListed } from '../../state/night/pattern-list';
import { programmeRows } from '../../state/night/programme';
import { variantInHand } from '../../state/setup/night-choices';
import { type Binding, DIGITS, Keys, listKeys, only, selectKey, type Test } from './binding';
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

const filterOf = (state: AppState): string => patterns.screen(state).filter;
const matchCount = (state: AppState): number => patternsListed(state, filterOf(state)).length;
const narrowing = (keys: string): Binding =>
  patterns.key(
    keys,
    'find',
    'Type a name to narrow the list',
    ({ text }, state) => ({ type: 'narrow', filter: filterOf(state) + text }),
    { label: 'a-z' },
  );

// Until something has been typed, j, o and q are what they are everywhere, and so is k below the first row.
export const PATTERNS_KEYS: readonly Binding[] = [
  ...only(
    (state) => filterOf(state) !== '',
    [
      narrowing('j k o q space -'),
      patterns.key('backspace delete', '', 'Rub out the last letter', (_, state) => ({
        type: 'narrow',
        filter: filterOf(state).slice(0, -1),
      })),
    ],
  ),
  ...only((state) => patterns.screen(state).index === 0, [narrowing('k')]),
  narrowing(`${[...'abcdefghilmnprstuvwxyz'].join(' ')} ${DIGITS} paste`),
  ...only(
    (state) => matchCount(state) > 0,
    [listKeys('patterns', 'choose', 'Choose a pattern', matchCount), selectKey('use it', 'Use it')],
  ),
  patterns.key('+', 'draw one', 'Draw a pattern of your own', { type: 'draw-pattern' }),
  patterns.key('o', 'open a file', 'Read a pattern of your own from a file', {
    type: 'ask-for-file',
  }),
  back(),
];

const drawing = new Keys('drawing');

export const DRAWING_KEYS: readonly Binding[] = [
  drawing.upAndDown('', 'Move up or down', (down) => ({ type: 'move-pen', across: 0, down })),
  drawing.leftAndRight('move', 'Move left or right', (across) => ({
    type: 'move-pen',
    across,
    down: 0,
  })),
  drawing.key('space x', 'mark', 'Mark the spot, or clear it', { type: 'toggle-spot' }),
  drawing.key(
    'r',
    'any way round',
    'Allow any quarter turn, or not',
    { type: 'toggle-turns' },
    { when: (state) => variantInHand(state).rows === variantInHand(state).columns },
  ),
  drawing.key('enter', 'keep it', 'Name it, keep it and use it', { type: 'ask-for-name' }),
  back('cancel'),
];
