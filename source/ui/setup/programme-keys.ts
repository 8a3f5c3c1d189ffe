import type { AppState } from '../../state/core/app-state';
import type { Question } from '../../state/core/screens';
import { recordOf } from '../../state/core/session';
import { prizeFields } from '../../state/night/jackpots';
import { settingsIn } from '../../state/setup/drafts';
import { patternsListed, variantInContext } from '../../state/setup/odds-context';
import { programmeRows, type ProgrammeRow } from '../../state/setup/programme';
import { titledFile } from '../../text/names';
import {
  appKey,
  asking,
  keysFor,
  listKeys,
  NARROWING_KEYS,
  only,
  selectKey,
  type Binding,
  type Test,
} from '../binding';
import { back } from '../common-keys';

const programme = keysFor('programme');
const stageCount = (state: AppState): number =>
  programmeRows(state, programme.screen(state)).length;
const chosenRow = (state: AppState): ProgrammeRow =>
  programmeRows(state, programme.screen(state))[programme.screen(state).index]!;

const titleOfNight = (state: AppState): string | undefined =>
  programme.screen(state).isLive
    ? recordOf(state, 'night').setup.title
    : settingsIn(state, 'night').title;
const hasStages: Test = (state) => stageCount(state) > 0;

const hasSeveral: Test = (state) => stageCount(state) > 1;

const askForPrize = (state: AppState): Question => ({
  question: `Prize for game ${chosenRow(state).game + 1}, ${chosenRow(state).pattern.title}`,
  fields: prizeFields(chosenRow(state)),
  answer: { screen: 'programme', type: 'set-prize' },
});

const askForName = (state: AppState): Question => ({
  question: `Name for game ${chosenRow(state).game + 1}, such as Early bird (blue sheet)`,
  value: chosenRow(state).gameName,
  answer: { screen: 'programme', type: 'name-game' },
});

const FROM_WHERE: Question = {
  question: 'Read the programme from which file?',
  isPath: true,
  answer: { screen: 'programme', type: 'read-file' },
};

const askWhereTo = (state: AppState): Question => ({
  question: 'Write the programme to which file?',
  value: titledFile(titleOfNight(state), 'programme.txt'),
  isPath: true,
  answer: { screen: 'programme', type: 'write-file' },
});

export const PROGRAMME_KEYS: readonly Binding[] = [
  ...only(hasStages, [
    listKeys('', 'Choose a stage', stageCount),
    selectKey('pattern', 'Pick its pattern'),
    appKey('e', 'prize', 'Edit its prize, or make it a jackpot', asking(askForPrize)),
    programme.key('s', 'add stage', 'Add a stage after it, on the same draw', 'add-stage'),
  ]),
  programme.key('n', 'new game', 'Add a new game at the end', 'add-game'),
  back('done'),
  appKey('r', 'name', 'Name the game', asking(askForName), hasStages),
  programme.key('x', 'remove', 'Remove the stage', 'remove-stage', hasStages),
  programme.key('a', 'all alike', 'Make every game to come like this one', 'copy-game', hasSeveral),
  appKey('o', 'open a file', 'Read the programme from a file', asking(FROM_WHERE)),
  appKey('P', 'write a file', 'Write the programme to a file', asking(askWhereTo)),
];

const patterns = keysFor('patterns');

const matchCount = (state: AppState): number =>
  patternsListed(state, patterns.screen(state).typed).length;
const hasMatches: Test = (state) => matchCount(state) > 0;

function askForFile(state: AppState): Question {
  const { rows, columns } = variantInContext(state);
  const question = `Which file? It has ${rows} lines of ${columns}: X for a marked spot, a dot for the rest`;
  return { question, isPath: true, answer: { screen: 'patterns', type: 'read-pattern' } };
}

export const PATTERNS_KEYS: readonly Binding[] = [
  ...NARROWING_KEYS,
  ...only(hasMatches, [
    listKeys('choose', 'Choose a pattern', matchCount),
    selectKey('use it', 'Use it'),
  ]),
  patterns.key('+', 'draw one', 'Draw a pattern of your own', 'draw-pattern'),
  appKey('o', 'open a file', 'Read a pattern of your own from a file', asking(askForFile)),
  back(),
];

const drawing = keysFor('drawing');

const isSquare: Test = (state) => variantInContext(state).rows === variantInContext(state).columns;

export const DRAWING_KEYS: readonly Binding[] = [
  drawing.upAndDown('', 'Move up or down', (down) => ({ type: 'move-pen', across: 0, down })),
  drawing.leftAndRight('move', 'Move sideways', (across) => ({
    type: 'move-pen',
    across,
    down: 0,
  })),
  drawing.key('space x', 'mark', 'Mark the spot, or clear it', 'toggle-spot'),
  drawing.key('r', 'any way round', 'Allow any quarter turn, or not', 'toggle-turns', isSquare),
  drawing.key('enter', 'keep it', 'Name it, keep it and use it', 'ask-for-name'),
  back('cancel'),
];
