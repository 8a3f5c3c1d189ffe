import { turnsOf } from '../../engine/bingo/masks';
import { customPattern, readPatternName } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import { moved } from '../../text/numbers';
import {
  type AppState,
  ask,
  closeScreen,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { choose } from '../setup/drafts';
import { variantInHand, withOwnPattern } from '../setup/in-hand';
import { patternsListed } from './pattern-list';
import { placePattern } from './programme';

export function reducePatterns(
  state: AppState,
  screen: ScreenOf<'patterns'>,
  action: ActionOf<'patterns'>,
): AppState {
  const variant = variantInHand(state);
  const chosen = patternsListed(state, screen.filter)[screen.index];
  switch (action.type) {
    case 'narrow':
      return patchScreen(state, screen, {
        filter: action.filter.toLowerCase().trimStart().slice(0, 30),
        index: 0,
      });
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
}

function picked(state: AppState, pattern: Pattern): AppState {
  const { purpose } = screenNamed(state, 'patterns');
  return purpose === 'odds'
    ? choose(closeScreen(state), 'odds', { pattern })
    : placePattern(closeScreen(state), purpose, pattern);
}

/** What has been drawn so far. It is refused while no spot needs a ball. */
export function drawnPattern(state: AppState, name: string): Pattern {
  const { mask, turns } = screenNamed(state, 'drawing');
  const variant = variantInHand(state);
  return customPattern(name, turns ? turnsOf(variant, mask) : [mask], variant);
}

export function reduceDrawing(
  state: AppState,
  screen: ScreenOf<'drawing'>,
  action: ActionOf<'drawing'>,
): AppState {
  const { rows, columns } = variantInHand(state);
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
}
