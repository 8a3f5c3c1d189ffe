import { turnsOf } from '../../engine/bingo/masks';
import { customPattern, readPatternName } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import { moved } from '../../text/numbers';
import {
  ask,
  closeScreen,
  openScreen,
  patchScreen,
  run,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { choose } from './drafts';
import { patternsListed, variantInContext, withOwnPattern } from './odds-context';
import { placePattern } from './programme';

export const reducePatterns: ScreenReducer<'patterns'> = (state, screen, action) => {
  const variant = variantInContext(state);
  const chosen = patternsListed(state, screen.typed)[screen.index];
  switch (action.type) {
    case 'pick-pattern':
      return picked(state, chosen!);
    case 'draw-pattern':
      return openScreen(state, { name: 'drawing', mask: 0, spot: 0, turns: false });
    case 'read-pattern':
      return run(state, {
        type: 'read-pattern',
        path: action.text,
        spec: variant.spec,
      });
    case 'use-pattern':
      return picked(withOwnPattern(state, action.pattern), action.pattern);
  }
};

function picked(state: AppState, pattern: Pattern): AppState {
  const { purpose } = screenNamed(state, 'patterns');
  return purpose === 'odds'
    ? choose(closeScreen(state), 'odds', { pattern })
    : placePattern(closeScreen(state), purpose, pattern);
}

/** What has been drawn so far. It is refused while no spot needs a ball. */
export function drawnPattern(state: AppState, name: string): Pattern {
  const { mask, turns } = screenNamed(state, 'drawing');
  const variant = variantInContext(state);
  return customPattern(name, turns ? turnsOf(variant, mask) : [mask], variant);
}

export const reduceDrawing: ScreenReducer<'drawing'> = (state, screen, action) => {
  const { rows, columns } = variantInContext(state);
  const { spot, mask, turns } = screen;
  switch (action.type) {
    case 'move-pen':
      return patchScreen(state, screen, {
        spot:
          moved(Math.floor(spot / columns), action.down, rows) * columns +
          moved(spot % columns, action.across, columns),
      });
    case 'toggle-spot':
      return patchScreen(state, screen, { mask: mask ^ (1 << spot) });
    case 'toggle-turns':
      return patchScreen(state, screen, { turns: !turns });
    case 'ask-for-name':
      drawnPattern(state, '');
      return ask(state, {
        question: 'What is it called? It is kept for other nights.',
        answer: { screen: 'drawing', type: 'keep' },
      });
    case 'keep': {
      const pattern = drawnPattern(state, readPatternName(action.text));
      return picked(withOwnPattern(closeScreen(state), pattern), pattern);
    }
  }
};
