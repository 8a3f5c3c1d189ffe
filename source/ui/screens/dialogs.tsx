import type { ReactNode } from 'react';
import type { ScreenOf } from '../../state/screens';
import { Dialog, dialogTextWidth } from '../components/dialog';
import { Lines } from '../components/lines';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { drawComplaint, MOST_COMPLAINT_LINES } from '../drawing/complaint';
import { theme } from '../theme';

export function Prompt({
  screen: { question, value, error },
}: {
  screen: ScreenOf<'prompt'>;
}): ReactNode {
  const width = dialogTextWidth(useArea());
  const complaint = drawComplaint(error, width).slice(0, MOST_COMPLAINT_LINES);
  return (
    <Dialog title="" tone="accent" paragraphs={[question]} childRows={2 + complaint.length}>
      <TextField
        label={theme.selected(' ❯')}
        labelWidth={3}
        width={width + 1}
        value={value}
        isFocused
      />
      <Lines lines={complaint.map((line) => ` ${line}`)} />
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
