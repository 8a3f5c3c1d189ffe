import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ENTRANT_BUTTONS } from '../../../state/setup/entrants';
import { presentIn } from '../../../state/setup/known';
import { counted } from '../../../text/numbers';
import { chosen, Rows } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Line, Muted } from '../../components/text';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { moreBelow } from '../../drawing/arrange';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';

export function EntrantsScreen({ screen: { index, draft } }: ScreenProps<'entrants'>): ReactNode {
  const { state } = useStore();
  const { entrants } = state;
  const { width, height } = useArea();
  const sideWidth = Math.max(24, Math.floor(width * 0.35));
  const isInField = index === entrants.length;
  const present = presentIn(state).length;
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
      title="Your list"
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

export function RosterScreen({
  screen: { names, notes, scroll },
}: ScreenProps<'roster'>): ReactNode {
  const { width, height } = useArea();
  const half = Math.floor(width / 2);
  const shown = names.slice(scroll, scroll + height - 2);
  return (
    <Page title="Your list" status="Check before adding">
      <Pane
        width={half}
        height={height}
        title={`${counted(names.length, 'name')} to add`}
        caption={moreBelow(names.length - scroll - shown.length)}
      >
        {shown.map((name, at) => (
          <Line key={name}>
            <Muted>{String(scroll + at + 1).padStart(4)}</Muted> {name}
          </Line>
        ))}
      </Pane>
      <Pane width={width - half} height={height} title="How it was read" tone="gold" paddingX={1}>
        <Text>{notes.join('\n\n')}</Text>
      </Pane>
    </Page>
  );
}
