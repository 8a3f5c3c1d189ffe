import { sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { AppState } from '../../../state/app-state';
import { worded } from '../../../state/bingo/wording';
import { type Field, fieldsOf, focusedField } from '../../../state/setup/fields';
import { clip, wrap } from '../../../text/width';
import { chosen } from '../../components/list';
import { Cell, Complaint } from '../../components/text';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';

const LABEL_WIDTH = 18;
const COMPLAINT_ROWS = 4;

/** In a tall pane every row has its hint under it. Otherwise the focused row's is at the foot. */
export function Fields({ screen }: ScreenProps<'form'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const fields = fieldsOf(state, screen).map((field) => wordedField(state, field));
  const focused = wordedField(state, focusedField(state, screen));
  const rowsOf = (text = ''): number => (text === '' ? 0 : wrap(text, width - 4).length);
  const reading = focused.kind === 'text' && !screen.error ? focused.remark : undefined;
  const explainsAll = sumBy(fields, ({ hint }) => rowsOf(hint) + 2) + COMPLAINT_ROWS <= height;
  const room = Math.max(
    1,
    height -
      Math.min(COMPLAINT_ROWS, rowsOf(screen.error ? `✗ ${screen.error}` : reading)) -
      (explainsAll ? 0 : rowsOf(focused.hint)),
  );
  const spacing =
    explainsAll || (height >= 2 * fields.length + 4 && room >= 2 * fields.length) ? 1 : 0;
  const first = windowStart(
    fields.findIndex(({ id }) => id === focused.id),
    room,
    fields.length,
  );

  return (
    <>
      <Box flexDirection="column" flexGrow={1}>
        {fields.slice(first, first + room).map((field) => (
          <Box key={field.id} flexDirection="column" marginTop={spacing}>
            <FieldRow field={field} isFocused={field.id === focused.id} />
            <Box flexDirection="column" paddingX={2}>
              {field.id === focused.id && <Complaint>{screen.error}</Complaint>}
              {field.id === focused.id && reading && <Text color={colors.gold}>{reading}</Text>}
              {explainsAll && <Text color={colors.muted}>{field.hint}</Text>}
            </Box>
          </Box>
        ))}
      </Box>
      <Box paddingX={2}>{!explainsAll && <Text color={colors.muted}>{focused.hint}</Text>}</Box>
    </>
  );
}

function wordedField(state: AppState, field: Field): Field {
  const texts = { label: worded(state, field.label), hint: worded(state, field.hint) };
  // Any other caption may be the user's own text.
  return field.kind === 'start'
    ? { ...field, ...texts, caption: worded(state, field.caption) }
    : { ...field, ...texts };
}

function FieldRow({ field, isFocused }: { field: Field; isFocused: boolean }): ReactNode {
  const room = useArea().width - LABEL_WIDTH - 3;
  const isChoosing = isFocused && field.kind === 'choice';
  return (
    <Box>
      <Cell width={LABEL_WIDTH} {...chosen(isFocused)}>
        {isFocused ? '❯' : ' '} {field.label}
      </Cell>
      <Cell width={2} {...chosen(isFocused)}>
        {isChoosing && '◂'}
      </Cell>
      {field.kind === 'text' && (
        <TextField
          width={room}
          value={field.text}
          placeholder={field.placeholder}
          isFocused={isFocused}
        />
      )}
      {field.kind === 'button' && (
        <Cell color={colors.accent} bold={isFocused}>
          {field.caption}…
        </Cell>
      )}
      {field.kind === 'start' && (
        <Text color={colors.good} bold inverse={isFocused}>
          {field.caption}
        </Text>
      )}
      {field.kind === 'choice' && (
        <Cell {...chosen(isFocused)}>
          {clip(field.caption + (field.open ? '…' : ''), room - 1)}
          {isChoosing && ' ▸'}
        </Cell>
      )}
    </Box>
  );
}
