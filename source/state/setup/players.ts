import { counted } from '../../text/numbers';
import { type Known, type NameList, presentIn } from './known';
import type { Setting } from './settings';

/** The row that chooses between the remembered list and whatever a game has without one. */
export function playersSetting<S>(
  label: string,
  otherwise: string,
): Setting<NameList | undefined, S> {
  const write = (list: NameList | undefined): string =>
    list ? `${list.name}: ${counted(presentIn(list).length, 'name')}` : otherwise;
  return {
    label,
    hint: 'Your list is remembered from one evening to the next.',
    usual: undefined,
    choices: (_, known) =>
      [undefined, ...(known.entrants.length > 0 ? [ownList(known)] : [])].map((value) => ({
        value,
        label: write(value),
      })),
    idOf: (list) => list?.name,
  };
}

export const ownList = ({ entrants }: Known): NameList => ({ name: 'Your list', entrants });
