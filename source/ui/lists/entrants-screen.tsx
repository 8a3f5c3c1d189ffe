import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { presentIn, type Entrant } from '../../state/core/remembered';
import { ENTRANT_BUTTONS } from '../../state/lists/entrants';
import { editedEntrants } from '../../state/lists/stored-lists';
import { counted } from '../../text/numbers';
import { chosen, Rows } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Cell, Line, Muted } from '../components/text';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { useStore, type ScreenProps } from '../store';
import { colors } from '../theme';

export function EntrantsScreen({
  screen: { list, index, draft },
}: ScreenProps<'entrants'>): ReactNode {
  const { state } = useStore();
  const entrants = editedEntrants(state);
  const { width, height } = useArea();
  const sideWidth = Math.max(24, Math.floor(width * 0.35));
  const isInField = index === entrants.length;
  const present = presentIn({ name: list, entrants }).length;
  const row = ({ name, absent }: Entrant, isChosen: boolean, at: number): ReactNode => (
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
  return (
    <Page
      title={list}
      status={
        counted(present, 'name') +
        (present < entrants.length ? `, and ${entrants.length - present} absent` : '')
      }
    >
      <Pane width={width - sideWidth} height={height} title="Names">
        <Rows items={entrants} index={index} height={height - 3} row={row} />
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
          items={ENTRANT_BUTTONS}
          index={index - entrants.length - 1}
          row={({ label }, isChosen) => <Line {...chosen(isChosen)}>{label}</Line>}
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
