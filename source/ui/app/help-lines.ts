import { compact, groupBy, sortBy, uniqBy } from 'es-toolkit';
import { howToPlay } from '../../state/app/how-to-play';
import type { AppState } from '../../state/core/app-state';
import { worded } from '../../state/setup/wording';
import { padEnd, padStart, spaces, widthOf, wrap } from '../../text/width';
import type { Binding } from '../binding';
import { ANYWHERE } from '../common-keys';
import { theme } from '../theme';

const GROUP_WIDTH = 10;
const LABEL_WIDTH = 7;

/** The help page's lines: how to play, and then the keys in their groups. One that is off is greyed, with the reason. */
export function helpLines(state: AppState, bindings: readonly Binding[], width: number): string[] {
  const explained = uniqBy(bindings, ({ help }) => help).filter(({ help }) => help);
  const groups = sortBy(Object.entries(groupBy(explained, ({ group = '' }) => group)), [
    ([group]) => (group === '' ? 0 : group === ANYWHERE ? 2 : 1),
  ]);
  const keys = groups.flatMap(([group, members]) =>
    members.flatMap(({ label, help, whyNot }, index) => {
      const obstacle = whyNot?.(state);
      const lines = wrap(
        compact([worded(state, help), obstacle]).join('. '),
        width - GROUP_WIDTH - LABEL_WIDTH - 2,
      );
      const margin =
        theme.strong(padEnd(index === 0 ? group || 'Keys' : '', GROUP_WIDTH)) +
        theme.selected(padStart(label, LABEL_WIDTH));
      return lines.map(
        (line, row) =>
          `${row === 0 ? margin : spaces(widthOf(margin))}  ${obstacle ? theme.muted(line) : line}`,
      );
    }),
  );
  const introduction = howToPlay(state);
  return introduction
    ? [...wrap(worded(state, introduction), Math.min(width, 100)), '', ...keys]
    : keys;
}
