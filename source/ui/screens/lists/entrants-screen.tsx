import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ENTRANT_BUTTONS } from '../../../state/lists/entrants';
import { editedEntrants } from '../../../state/lists/shelves';
import { presentIn } from '../../../state/setup/known';
import { counted } from '../../../text/numbers';
import { chosen, Rows } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Line, Muted } from '../../components/text';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';

export function EntrantsScreen({
  screen: { list, index, draft },
}: ScreenProps<'entrants'>): ReactNode {
  const { state } = useStore();
  const entrants = editedEntrants(state);
  const { width, height } = useArea();
  const sideWidth = Math.max(24, Math.floor(width * 0.35));
  const isInField = index === entrants.length;
  const present = presentIn({ name: list, entrants }).length;
  const row = (at: number, isChosen: boolean): ReactNode => {
    const { name, absent } = entrants[at]!;
    return (
      <Line {...chosen(isChosen)}>
        <Muted>{String(at + 1).padStart(4)}</Muted>{' '}
        {absent ? (
          <Muted>✗ {name} (absent)</Muted>
        ) : (
          <>
            <Text color={colors.good}>✓</Text> {name}
          </>
        )}
      </Line>
    );
  };

  return (
    <Page
      title={list}
      status={
        counted(present, 'name') +
        (present < entrants.length ? `, and ${entrants.length - present} absent` : '')
      }
    >
      <Pane width={width - sideWidth} height={height} title="Names">
        <Rows count={entrants.length} index={index} height={height - 3} row={row} />
        <Box>
          <Cell width={9} {...chosen(isInField)}>
            {isInField ? '❯' : ' '}
            {'  Add:'}
          </Cell>
          <TextField width={width - sideWidth - 12} value={draft} isFocused={isInField} />
        </Box>
      </Pane>
      <Pane width={sideWidth} height={height}>
        <Rows
          count={ENTRANT_BUTTONS.length}
          index={index - entrants.length - 1}
          row={(at, isChosen) => <Line {...chosen(isChosen)}>{ENTRANT_BUTTONS[at]!.label}</Line>}
        />
        <Box paddingX={2} marginTop={1}>
          <Text color={colors.muted}>
            Type a name and press Enter, or paste a whole list. Go up to a name to edit it, move it
            or tick it absent.
          </Text>
        </Box>
      </Pane>
    </Page>
  );
}
