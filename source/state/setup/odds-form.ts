import type { OddsQuestion } from '../../engine/odds/exact';
import { type AppState, ask } from '../app-state';
import { asText, type Form, type ReadField, textField } from './form';
import { kindFields, readVariant, variantChosen } from './kind-fields';
import { patternFileQuestion, patternsNamed } from './known-patterns';
import { questionInHand } from './night-choices';
import { readCardCount, readPace } from './odds';
import type { Values } from './screens';
import { patternField, skipField } from './shared-fields';

export function readOddsQuestion(
  state: AppState,
  read: ReadField,
  values: Values,
): { question: OddsQuestion; pace: number } {
  const pattern = patternsNamed(state, readVariant(state, values), read('pattern', asText))[0]!;
  return {
    question: { ...questionInHand(state, pattern), cards: read('cards', readCardCount) },
    pace: read('pace', readPace),
  };
}

export const oddsForm: Form = {
  title: 'Odds',
  fields(state, values) {
    const variant = variantChosen(state, values);
    return [
      ...kindFields(state, values),
      patternField(state, variant, 'The game ends at the first win. / finds a pattern.', false),
      textField('cards', 'Cards', 'How many cards are in play.', '30'),
      textField('pace', 'Seconds a call', 'For the minutes.', String(state.secondsPerCall)),
      {
        id: 'own',
        kind: 'button',
        label: '',
        caption: 'Your own pattern…',
        hint: 'From a text file.',
        press: (current) => ask(current, patternFileQuestion('form', variant)),
      },
      ...(variant.ballsFor ? [{ ...skipField(), isExtra: false }] : []),
    ];
  },
};
