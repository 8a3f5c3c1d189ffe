import { Box } from 'ink';
import type { ReactNode } from 'react';
import { topScreen } from '../../../state/app-state';
import { type Field, valueOf } from '../../../state/forms/form';
import { fieldsOf, focusedField, FORMS } from '../../../state/forms/reducer';
import { tournamentNames } from '../../../state/forms/tournament-form';
import { HOSTING_REMINDER } from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { describeField } from '../../../state/tournament/record';
import { clamp } from '../../../text/numbers';
import { clip, padEnd, wrap } from '../../../text/width';
import { Lines } from '../../components/lines';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { TextField } from '../../components/text-field';
import { type Area, useArea } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { drawComplaint, MOST_COMPLAINT_LINES } from '../../drawing/complaint';
import { useStore } from '../../store';
import { theme } from '../../theme';
import { OddsPanes } from './odds-panes';
import { BingoPreview, CardsPreview, NightPreview, TournamentPreview } from './previews';

type FormScreen = ScreenOf<'form'>;

const PREVIEWS = {
  tournament: TournamentPreview,
  bingo: BingoPreview,
  night: NightPreview,
  cards: CardsPreview,
};
const LABEL_WIDTH = 18;
const NARROWEST_PREVIEW = 32;
const NARROWEST_FORM = 44;
const ODDS_FORM: Area = { width: 42, height: 8 };

export function FormScreen({ screen }: { screen: FormScreen }): ReactNode {
  const { state } = useStore();
  const body = useArea();
  const { title } = FORMS[screen.form];
  if (screen.form === 'odds') {
    return (
      <Page title={title} status="exact, for the first win">
        <Pane {...ODDS_FORM} title="The game">
          <Fields screen={screen} />
        </Pane>
        <OddsPanes screen={screen} beside={ODDS_FORM} />
      </Page>
    );
  }
  const Preview = PREVIEWS[screen.form];
  const hasPreview = body.width >= NARROWEST_FORM + NARROWEST_PREVIEW;
  const width = hasPreview
    ? clamp(
        body.width - NARROWEST_PREVIEW,
        NARROWEST_FORM,
        Math.max(48, Math.floor(body.width * 0.42)),
      )
    : body.width;
  return (
    <Page
      title={title}
      status={
        screen.form === 'tournament'
          ? describeField(tournamentNames(state, screen.values).length)
          : 'Set-up'
      }
    >
      <Pane width={width} height={body.height} title="Set-up">
        <Fields screen={screen} />
      </Pane>
      {hasPreview && (
        <Preview screen={screen} size={{ width: body.width - width, height: body.height }} />
      )}
    </Page>
  );
}

function Fields({ screen }: { screen: FormScreen }): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const fields = fieldsOf(state, screen);
  const focused = focusedField(state, screen);
  const indented = (text: string): string[] => wrap(text, width - 4).map((line) => `  ${line}`);

  const reading =
    focused.kind === 'text' && focused.reading
      ? wrap(focused.reading, width - 4).map((line) => theme.gold(line))
      : [];
  const complaint = (screen.error ? drawComplaint(screen.error.message, width - 4) : reading)
    .slice(0, MOST_COMPLAINT_LINES)
    .map((line) => `  ${line}`);
  const reminder =
    screen.form === 'night' && height >= 16
      ? ['', ...indented(HOSTING_REMINDER).map((line) => theme.gold(line))]
      : [];
  const hintOf = ({ hint }: Field): string[] => indented(hint).map((line) => theme.muted(line));
  const explainsAll =
    fields.flatMap(hintOf).length + 2 * fields.length + MOST_COMPLAINT_LINES + reminder.length <=
    height;
  const foot = [...(explainsAll ? [] : hintOf(focused)), ...reminder];
  const room = height - complaint.length - foot.length;
  const spacing =
    explainsAll || (height >= 2 * fields.length + reminder.length + 5 && room >= 2 * fields.length)
      ? 1
      : 0;
  const first = windowStart(fields.indexOf(focused), room, fields.length);
  return (
    <>
      <Box flexDirection="column" flexGrow={1}>
        {fields.slice(first, first + room).map((field) => (
          <Box key={field.id} flexDirection="column" marginTop={spacing} flexShrink={0}>
            <FieldRow field={field} screen={screen} isFocused={field.id === focused.id} />
            <Lines
              lines={[
                ...(field.id === focused.id ? complaint : []),
                ...(explainsAll ? hintOf(field) : []),
              ]}
            />
          </Box>
        ))}
      </Box>
      <Lines lines={foot} />
    </>
  );
}

function FieldRow({
  field,
  screen,
  isFocused,
}: {
  field: Field;
  screen: FormScreen;
  isFocused: boolean;
}): ReactNode {
  const { state } = useStore();
  const { width } = useArea();
  const label = isFocused ? theme.selected(`❯ ${field.label}`) : `  ${field.label}`;
  if (field.kind === 'text') {
    return (
      <TextField
        label={label}
        labelWidth={LABEL_WIDTH + 2}
        width={width - 1}
        value={screen.values[field.id] ?? ''}
        placeholder={field.fallback}
        isFocused={isFocused && topScreen(state) === screen}
      />
    );
  }
  const text =
    field.kind === 'button'
      ? field.caption
      : (field.options.find(({ value }) => value === valueOf(field, screen.values))?.label ?? '');
  const shown = clip(text, width - LABEL_WIDTH - 4);
  const value =
    field.kind === 'button'
      ? `  ${theme.accent(shown)}`
      : isFocused
        ? `◂ ${shown} ▸`
        : `  ${shown}`;
  return (
    <Lines lines={[padEnd(label, LABEL_WIDTH) + (isFocused ? theme.selected(value) : value)]} />
  );
}
