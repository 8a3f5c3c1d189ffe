import { abridged } from '../../text/numbers';
import { type NameList, presentIn } from '../core/remembered';
import type { Setting } from '../core/settings';

/** The row that chooses between the lists that are kept and whatever a game has without one. */
export function playersSetting<S extends { players: NameList | undefined }>(
  label: string,
  otherwise: string,
): Setting<NameList | undefined, S> {
  const write = (list: NameList | undefined): string => (list ? describeList(list) : otherwise);
  return {
    label,
    hint: 'Enter opens your lists, to type, paste or load one. They are kept from one evening to the next.',
    note({ players }) {
      const absent = (players?.entrants ?? [])
        .filter((entrant) => entrant.absent)
        .map(({ name }) => name);
      return absent.length > 0 ? `Absent: ${abridged(absent, 8).join(', ')}` : undefined;
    },
    usual: undefined,
    choices: (_, { nameLists }) =>
      [undefined, ...nameLists].map((value) => ({ value, label: write(value) })),
    idOf: (list) => list?.name,
    write,
  };
}

export function describeList(list: NameList): string {
  return list.entrants.length > 0 ? `${list.name} (${presentIn(list).length})` : list.name;
}
