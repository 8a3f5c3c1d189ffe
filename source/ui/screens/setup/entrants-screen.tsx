import type { ReactNode } from 'react';
import { topScreen } from '../../../state/app-state';
import { ENTRANT_BUTTONS, presentNames } from '../../../state/entrants';
import type { ScreenOf } from '../../../state/screens';
import { counted } from '../../../text/numbers';
import { wrap } from '../../../text/width';
import { Lines } from '../../components/lines';
import { List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { useStore } from '../../store';
import { theme } from '../../theme';

const ADVICE =
  'Type a name and press Enter, or paste a whole list. Go up to a name to edit it, move it or tick it absent.';

export function EntrantsScreen({ screen }: { screen: ScreenOf<'entrants'> }): ReactNode {
  const { state } = useStore();
  const { entrants } = state;
  const { width, height } = useArea();
  const sideWidth = Math.max(24, Math.floor(width * 0.35));
  const listWidth = width - sideWidth;
  const isInField = screen.index === entrants.length;
  const button = screen.index - entrants.length - 1;
  const absent = entrants.length - presentNames(state).length;
  const row = (index: number): string => {
    const { name, absent } = entrants[index]!;
    return `${theme.muted(String(index + 1).padStart(4))} ${absent ? theme.muted(`✗ ${name} (absent)`) : `${theme.good('✓')} ${name}`}`;
  };
  return (
    <Page
      title="Your list"
      status={
        counted(entrants.length - absent, 'name') + (absent > 0 ? `, and ${absent} absent` : '')
      }
    >
      <Pane width={listWidth} height={height} title="Names">
        <List
          count={entrants.length}
          index={screen.index}
          height={Math.min(entrants.length, height - 3)}
          row={row}
        />
        <TextField
          label={isInField ? theme.selected('❯  Add:') : '   Add:'}
          labelWidth={9}
          width={listWidth - 3}
          value={screen.typed}
          isFocused={isInField && topScreen(state) === screen}
        />
      </Pane>
      <Pane width={sideWidth} height={height}>
        <List
          count={ENTRANT_BUTTONS.length}
          index={button < 0 ? ENTRANT_BUTTONS.length : button}
          height={ENTRANT_BUTTONS.length + 1}
          row={(index) => ENTRANT_BUTTONS[index]!.label}
        />
        <Lines
          lines={wrap(ADVICE, sideWidth - 5)
            .slice(0, height - 7)
            .map((line) => `  ${theme.muted(line)}`)}
        />
      </Pane>
    </Page>
  );
}
