import { sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { AppState } from '../../state/core/app-state';
import { worded } from '../../state/setup/wording';
import { type Field, fieldsOf, focusedField } from '../../state/setup/fields';
import { clip, wrap } from '../../text/width';
import { chosen } from '../components/list';
import { Cell, Complaint } from '../components/text';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { windowStart } from '../drawing/arrange';
import { type ScreenProps, useStore } from '../store';
import { colors } from '../theme';

const LABEL_WIDTH = 18;

const LONGEST_LABEL = 28;
const COMPLAINT_ROWS = 4;

const NOTE_ROWS = 3;

/** A form's rows. In a tall pane each has its hint under it. Otherwise the focused row's is at the foot. */
export function Fields({ screen }: ScreenProps<'form'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const fields = fieldsOf(state, screen).map((field) => wordedField(state, field));
  const focused = wordedField(state, focusedField(state, screen));
  const rowsOf = (text = ''): number => (text === '' ? 0 : wrap(text, width - 4).length);
  // A row's problem is told once it has been left, or when Enter is pressed on it.
  const complaintAbout = ({ id, problem }: Field): string | undefined =>
    id === focused.id ? screen.error : problem;
  const noteOf = ({ note }: Field): string[] =>
    note ? wrap(note, width - 4).slice(0, NOTE_ROWS) : [];
  const complaintRows = sumBy(
    fields,
    (field) =>
      Math.min(COMPLAINT_ROWS, rowsOf(complaintAbout(field) && `✗ ${complaintAbout(field)}`)) +
      noteOf(field).length,
  );
  const stacked = fields.filter(isStacked).length;
  const explainsAll =
    sumBy(fields, ({ hint }) => rowsOf(hint) + 2) +
      stacked +
      Math.max(COMPLAINT_ROWS, complaintRows) <=
    height;
  const space = Math.max(
    1,
    height - complaintRows - stacked - (explainsAll ? 0 : rowsOf(focused.hint)),
  );
  const spacing =
    explainsAll || (height >= 2 * fields.length + stacked + 3 && space >= 2 * fields.length - 1)
      ? 1
      : 0;
  const first = windowStart(
    fields.findIndex(({ id }) => id === focused.id),
    space,
    fields.length,
  );

  return (
    <>
      <Box flexDirection="column" flexGrow={1}>
        {fields.slice(first, first + space).map((field, row) => (
          <Box
            key={field.id}
            flexDirection="column"
            marginTop={row > 0 || explainsAll ? spacing : 0}
          >
            <FieldRow field={field} isFocused={field.id === focused.id} />
            <Box flexDirection="column" paddingX={2}>
              <Complaint>{complaintAbout(field)}</Complaint>
              {field.note && <Text color={colors.gold}>{noteOf(field).join('\n')}</Text>}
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

/** Whether a row's label is too long to have its value beside it. */
const isStacked = ({ label }: Field): boolean => label.length > LONGEST_LABEL;

function FieldRow({ field, isFocused }: { field: Field; isFocused: boolean }): ReactNode {
  const { width } = useArea();
  const labelWidth = isStacked(field) ? width : Math.max(LABEL_WIDTH, field.label.length + 2);
  const space = width - (isStacked(field) ? 2 : labelWidth + 1) - 2;
  const isChoosing = isFocused && field.kind === 'choice';
  return (
    <Box flexWrap="wrap">
      <Cell width={labelWidth} {...chosen(isFocused)}>
        {isFocused ? '❯' : ' '} {field.label}
      </Cell>
      <Cell width={2} {...chosen(isFocused)}>
        {isChoosing && '◂'}
      </Cell>
      {field.kind === 'text' && (
        <TextField
          width={space}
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
        <Text color={colors.accent} bold inverse={isFocused}>
          {isFocused ? ` ${field.caption} ` : field.caption}
        </Text>
      )}
      {field.kind === 'choice' && (
        <Cell {...chosen(isFocused)}>
          {clip(field.caption + (field.open ? '…' : ''), space - 1)}
          {isChoosing && ' ▸'}
        </Cell>
      )}
    </Box>
  );
}
