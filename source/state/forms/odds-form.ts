import type { Pattern } from '../../engine/bingo/patterns';
import type { AppState } from '../app-state';
import { askForPatternFile } from '../night/programme-editor';
import { readCardCount, readPace } from '../odds';
import { asText, type Form, type ReadField } from './form';
import { patternField, patternNamed } from './shared-fields';

export function readOddsQuestion(
  state: AppState,
  read: ReadField,
): { pattern: Pattern; cards: number; pace: number } {
  return {
    pattern: patternNamed(state, read('pattern', asText)),
    cards: read('cards', readCardCount),
    pace: read('pace', readPace),
  };
}

export const oddsForm: Form = {
  title: 'Odds',
  fields: (state) => [
    patternField(state, 'The game ends at the first win.'),
    {
      id: 'cards',
      kind: 'text',
      label: 'Cards',
      hint: 'How many cards are in play.',
      fallback: '30',
    },
    {
      id: 'pace',
      kind: 'text',
      label: 'Seconds a call',
      hint: 'For the minutes.',
      fallback: String(state.secondsPerCall),
    },
    {
      id: 'own',
      kind: 'button',
      label: '',
      caption: 'Your own pattern…',
      hint: 'From a 5×5 text file.',
      press: (current) => askForPatternFile(current, 'form'),
    },
  ],
};
