import type { ReactNode } from 'react';
import { closeScreen, topScreen } from '../../state/app-state';
import { worded } from '../../state/bingo/wording';
import { chosen } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Table } from '../components/table';
import { useArea } from '../display';
import { explainedBindings, KEYMAP } from '../keymap';
import { type ScreenProps, useStore } from '../store';
import { colors } from '../theme';

const COLUMNS = [{ width: 10, isRight: true, style: chosen(true) }, {}];

/** The keys of the screen below. One that does nothing just now is greyed, with the reason. */
export function HelpScreen({ screen }: ScreenProps<'help'>): ReactNode {
  const below = closeScreen(useStore().state);
  const body = useArea();
  const rows = explainedBindings(below)
    .slice(screen.scroll)
    .map(({ label, help = '', whyNot }) => {
      const text = worded(below, help);
      const obstacle = whyNot?.(below);
      return obstacle
        ? { cells: [label, `${text}. ${obstacle}`], style: { color: colors.muted } }
        : { cells: [label, text] };
    });
  return (
    <Page title="Help" status={worded(below, KEYMAP[topScreen(below).name].title)}>
      <Pane
        {...body}
        title="Keys"
        caption={rows.length > body.height - 2 ? '↓ more' : 'j and k work as ↓ and ↑'}
      >
        <Table columns={COLUMNS} rows={rows} columnGap={2} />
      </Pane>
    </Page>
  );
}
