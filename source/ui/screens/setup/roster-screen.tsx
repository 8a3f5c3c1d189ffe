import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { counted } from '../../../text/numbers';
import { wrap } from '../../../text/width';
import { Lines } from '../../components/lines';
import { List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { useArea } from '../../display';
import { theme } from '../../theme';

export function RosterScreen({
  screen: { names, notes, index },
}: {
  screen: ScreenOf<'roster'>;
}): ReactNode {
  const { width, height } = useArea();
  const half = Math.floor(width / 2);
  return (
    <Page title="Your list" status="Check before adding">
      <Pane width={half} height={height} title={`${counted(names.length, 'name')} to add`}>
        <List
          count={names.length}
          index={index}
          row={(at) => `${theme.muted(String(at + 1).padStart(4))} ${names[at]}`}
        />
      </Pane>
      <Pane width={width - half} height={height} title="How it was read" tone="gold">
        <Lines
          lines={notes
            .flatMap((note) => [...wrap(note, width - half - 4), ''])
            .map((line) => ` ${line}`)}
        />
      </Pane>
    </Page>
  );
}
