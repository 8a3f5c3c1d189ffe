import type { ReactNode } from 'react';
import type { ScreenOf } from '../../state/screens';
import { wrap } from '../../text/width';
import { Dialog, dialogTextWidth } from '../components/dialog';
import { Lines } from '../components/lines';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { theme } from '../theme';

const MOST_ERROR_LINES = 4;

export function Prompt({
  screen: { question, value, error },
}: {
  screen: ScreenOf<'prompt'>;
}): ReactNode {
  const width = dialogTextWidth(useArea());
  const complaint = error === undefined ? [] : wrap(`✗ ${error}`, width).slice(0, MOST_ERROR_LINES);
  return (
    <Dialog title="" tone="accent" paragraphs={[question]} childRows={2 + complaint.length}>
      <TextField
        label={theme.selected(' ❯')}
        labelWidth={3}
        width={width + 1}
        value={value}
        isFocused
      />
      <Lines lines={complaint.map((line) => ` ${theme.bad(line)}`)} />
    </Dialog>
  );
}

export function Confirm({ screen }: { screen: ScreenOf<'confirm'> }): ReactNode {
  return (
    <Dialog title="Are you sure?" tone="gold" paragraphs={screen.lines} childRows={2}>
      <Lines lines={[` ${theme.selected('y')} yes   ${theme.selected('n')} no`]} />
    </Dialog>
  );
}

export function Message({ screen }: { screen: ScreenOf<'message'> }): ReactNode {
  return <Dialog title={screen.title} tone="good" paragraphs={screen.lines} />;
}
