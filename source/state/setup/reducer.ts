import { readPackCode } from '../../engine/bingo/pack-code';
import { counted, moved } from '../../text/numbers';
import { type AppState, closeScreen, notify, openScreen, patchScreen, run } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { choose, resolvedIn } from './drafts';
import { fieldsOf, focusedField, MORE } from './fields';
import { FORMS } from './forms';
import { variantInHand } from './in-hand';
import { setJackpot } from './rollover';
import { accepted, SettingError } from './settings';
import { fillFromGame } from './start-from';
import type { FormName } from './tables';

type FormScreen = ScreenOf<'form'>;

export function reduceForm(
  state: AppState,
  screen: FormScreen,
  action: ActionOf<'form'>,
): AppState {
  const fields = fieldsOf(state, screen);
  const field = focusedField(state, screen);

  switch (action.type) {
    case 'move-focus': {
      const index = moved(
        fields.findIndex(({ id }) => id === field.id),
        action.by,
        fields.length,
      );
      return patchScreen({ ...state, afterCaret: 'all' }, screen, {
        focus: fields[index]!.id,
        error: undefined,
      });
    }
    case 'cycle-choice':
      return field.kind === 'choice' ? field.cycle(state, action.by) : state;
    case 'pick-number':
      return (field.kind === 'choice' && field.pick?.(state, action.number)) || state;
    case 'submit':
      return submit(state, screen, screen.form);
    case 'press-button':
      return field.open?.(patchScreen(state, screen, { focus: field.id })) ?? state;
    case 'close-more':
      return patchScreen(state, screen, { showsMore: false, focus: MORE, error: undefined });
    case 'start-from':
      return fillFromGame(state, action.game, action.pack);
    case 'set-jackpot':
      return setJackpot(state, action.places, action.text);
    case 'use-pack':
      return choose(state, 'night', { pack: readPackCode(action.text).code });
    case 'read-nicknames':
      return run(state, {
        type: 'read-nicknames',
        path: action.text,
        spec: variantInHand(state).spec,
      });
    case 'use-nicknames':
      return notify(
        choose(state, 'night', { nicknames: action.nicknames }),
        [`${counted(action.nicknames!.length, 'nickname')} read.`, ...action.notes].join(' '),
      );
    case 'show-printed': {
      const printed = {
        ...closeScreen(state),
        packs: action.packs,
        codesUsed: state.codesUsed + 1,
      };
      return openScreen(printed, {
        name: 'printed',
        pack: action.packs[0]!.code,
        lines: action.lines,
      });
    }
  }
}

function submit<Name extends FormName>(state: AppState, screen: FormScreen, form: Name): AppState {
  try {
    return FORMS[form].submit?.(state, accepted(resolvedIn(state, form))) ?? state;
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const isHidden = !fieldsOf(state, screen).some(({ id }) => id === error.key);
    const isThere = focusedField(state, screen).id === error.key;
    return patchScreen(isThere ? state : { ...state, afterCaret: 'all' }, screen, {
      showsMore: screen.showsMore || isHidden,
      focus: error.key,
      error: error.message,
    });
  }
}
