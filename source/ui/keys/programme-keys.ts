import type { AppState } from '../../state/app-state';
import { writePrize } from '../../state/night/jackpots';
import { patternsListed } from '../../state/night/pattern-list';
import { type ProgrammeRow, programmeRows } from '../../state/night/programme';
import { variantInHand } from '../../state/setup/in-hand';
import {
  type Binding,
  DIGITS,
  Keys,
  listKeys,
  only,
  promptKey,
  selectKey,
  type Test,
} from './binding';
import { back } from './common';

const programme = new Keys('programme');
const stageCount = (state: AppState): number =>
  programmeRows(state, programme.screen(state)).length;
const chosenRow = (state: AppState): ProgrammeRow =>
  programmeRows(state, programme.screen(state))[programme.screen(state).index]!;
const hasStages: Test = (state) => stageCount(state) > 0;

export const PROGRAMME_KEYS: readonly Binding[] = [
  ...only(hasStages, [
    listKeys({ help: 'Choose a stage', count: stageCount }),
    selectKey({ footer: 'pattern', help: 'Pick its pattern' }),
    promptKey({
      keys: 'e',
      footer: 'prize',
      help: 'Edit its prize, or make it a jackpot',
      prompt: (state) => {
        const row = chosenRow(state);
        return {
          question: `Prize for game ${row.game + 1}, ${row.pattern.title}. A jackpot is like £100 within 52 calls, else £20`,
          value: writePrize(row),
          answer: { screen: 'programme', type: 'set-prize' },
        };
      },
    }),
    programme.key({
      keys: 's',
      footer: 'add stage',
      help: 'Add a stage after it, on the same draw',
      action: 'add-stage',
    }),
  ]),
  programme.key({
    keys: 'n',
    footer: 'new game',
    help: 'Add a new game at the end',
    action: 'add-game',
  }),
  back('done'),
  promptKey({
    keys: 'r',
    footer: 'name',
    help: 'Name the game',
    when: hasStages,
    prompt: (state) => ({
      question: `Name for game ${chosenRow(state).game + 1}, such as Early bird (blue sheet)`,
      value: chosenRow(state).gameName,
      answer: { screen: 'programme', type: 'name-game' },
    }),
  }),
  programme.key({
    keys: 'x',
    footer: 'remove',
    help: 'Remove the stage',
    when: hasStages,
    action: 'remove-stage',
  }),
  programme.key({
    keys: 'a',
    footer: 'all alike',
    help: 'Make every game to come like this one',
    when: (state) => stageCount(state) > 1,
    action: 'copy-game',
  }),
  promptKey({
    keys: 'o',
    footer: 'open a file',
    help: 'Read the programme from a file',
    prompt: {
      question: 'Read the programme from which file?',
      isPath: true,
      answer: { screen: 'programme', type: 'read-file' },
    },
  }),
  promptKey({
    keys: 'P',
    footer: 'write a file',
    help: 'Write the programme to a file',
    prompt: {
      question: 'Write the programme to which file?',
      value: 'programme.txt',
      isPath: true,
      answer: { screen: 'programme', type: 'write-file' },
    },
  }),
];

const patterns = new Keys('patterns');

const filterOf = (state: AppState): string => patterns.screen(state).filter;
const matchCount = (state: AppState): number => patternsListed(state, filterOf(state)).length;
const hasFilter: Test = (state) => filterOf(state) !== '';
const hasMatches: Test = (state) => matchCount(state) > 0;
const narrowing = (keys: string): Binding =>
  patterns.key({
    keys,
    footer: 'find',
    help: 'Type a name to narrow the list',
    label: 'a-z',
    action: ({ text }, state) => ({ type: 'narrow', filter: filterOf(state) + text }),
  });

// Letters narrow the list, but j, o and q keep their usual meanings until something has been typed.
// So does k, except on the first row.
export const PATTERNS_KEYS: readonly Binding[] = [
  ...only(hasFilter, [
    narrowing('j k o q space -'),
    patterns.key({
      keys: 'backspace delete',
      help: 'Rub out the last letter',
      action: (_, state) => ({ type: 'narrow', filter: filterOf(state).slice(0, -1) }),
    }),
  ]),
  ...only((state) => patterns.screen(state).index === 0, [narrowing('k')]),
  narrowing(`${[...'abcdefghilmnprstuvwxyz'].join(' ')} ${DIGITS} paste`),
  ...only(hasMatches, [
    listKeys({ footer: 'choose', help: 'Choose a pattern', count: matchCount }),
    selectKey({ footer: 'use it', help: 'Use it' }),
  ]),
  patterns.key({
    keys: '+',
    footer: 'draw one',
    help: 'Draw a pattern of your own',
    action: 'draw-pattern',
  }),
  promptKey({
    keys: 'o',
    footer: 'open a file',
    help: 'Read a pattern of your own from a file',
    prompt(state) {
      const { rows, columns } = variantInHand(state);
      const question = `Which file? It has ${rows} lines of ${columns}: X for a marked spot, a dot for the rest`;
      return { question, isPath: true, answer: { screen: 'patterns', type: 'read-pattern' } };
    },
  }),
  back(),
];

const drawing = new Keys('drawing');

export const DRAWING_KEYS: readonly Binding[] = [
  drawing.upAndDown({
    help: 'Move up or down',
    step: (down) => ({ type: 'move-pen', across: 0, down }),
  }),
  drawing.leftAndRight({
    footer: 'move',
    help: 'Move left or right',
    step: (across) => ({ type: 'move-pen', across, down: 0 }),
  }),
  drawing.key({
    keys: 'space x',
    footer: 'mark',
    help: 'Mark the spot, or clear it',
    action: 'toggle-spot',
  }),
  drawing.key({
    keys: 'r',
    footer: 'any way round',
    help: 'Allow any quarter turn, or not',
    when: (state) => variantInHand(state).rows === variantInHand(state).columns,
    action: 'toggle-turns',
  }),
  drawing.key({
    keys: 'enter',
    footer: 'keep it',
    help: 'Name it, keep it and use it',
    action: 'ask-for-name',
  }),
  back('cancel'),
];
