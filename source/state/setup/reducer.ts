import { readPackCode } from '../../engine/bingo/pack-code';
import { counted, moved } from '../../text/numbers';
import {
  closeScreen,
  notify,
  openScreen,
  patchScreen,
  run,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { ScreenOf } from '../core/screens';
import { accepted, SettingError } from '../core/settings';
import { choose, editDraft, forgetForm, resolvedIn, settingsIn } from './drafts';
import { fieldsOf, focusedField, MORE, type Field } from './fields';
import type { FormName } from './form-settings';
import { FORMS } from './forms';
import { variantInContext } from './odds-context';
import { setJackpot } from './rollover';
import { fillFromGame } from './start-from';

type FormScreen = ScreenOf<'form'>;

export const reduceForm: ScreenReducer<'form'> = (state, screen, action) => {
  const fields = fieldsOf(state, screen);
  const field = focusedField(state, screen);
  const index = fields.findIndex(({ id }) => id === field.id);
  const focusOn = ({ id }: Field): AppState =>
    patchScreen({ ...state, afterCaret: 'all' }, screen, { focus: id, error: undefined });

  switch (action.type) {
    case 'move-focus':
      return focusOn(fields[moved(index, action.by, fields.length)]!);
    case 'accept':
      if (field.problem) {
        return patchScreen(state, screen, { focus: field.id, error: field.problem });
      }
      // Enter, pressed row after row, reaches Start without opening More options.
      return focusOn(fields.slice(index + 1).find(({ id }) => id !== MORE) ?? fields[0]!);

    case 'cycle-choice':
      return ('cycle' in field && field.cycle?.(state, action.by)) || state;
    case 'pick-number': {
      if (field.kind === 'choice') return field.pick?.(state, action.number) ?? state;
      // A digit on Start is the answer to a form's first question, if that asks for a number.
      const [first] = fields;
      const isAnswer = field.kind === 'start' && first?.kind === 'text' && first.cycle;
      return isAnswer
        ? { ...first.type(focusOn(first), String(action.number)), afterCaret: 0 }
        : state;
    }
    case 'submit':
      return submit(state, screen, screen.form);
    case 'press-button':
      return field.open?.(patchScreen(state, screen, { focus: field.id })) ?? state;
    case 'close-more':
      return patchScreen(state, screen, { showsMore: false, focus: MORE, error: undefined });
    case 'start-from':
      return fillFromGame(state, action.game, action.pack);
    case 'set-jackpot':
      return setJackpot(state, action.programme, action.asked, action.texts);
    case 'use-pack':
      return choose(state, 'night', { pack: readPackCode(action.text).code });
    case 'read-nicknames':
      return run(state, {
        type: 'read-nicknames',
        path: action.text,
        spec: variantInContext(state).spec,
      });
    case 'use-nicknames':
      return notify(
        choose(state, 'night', { nicknames: action.nicknames }),
        [`${counted(action.nicknames!.length, 'nickname')} read.`, ...action.notes].join(' '),
      );
    case 'show-printed': {
      // The next latecomer is somebody else, and has the next number. A new pack is what the next night opens on.
      const isMore = settingsIn(state, 'cards').pack !== undefined;
      const spent = { players: undefined, books: undefined, first: undefined, file: undefined };
      const printed = {
        ...closeScreen(isMore ? editDraft(state, 'cards', spent) : forgetForm(state, 'night')),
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
};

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
