import type { ReactNode } from 'react';
import { closeScreen, topScreen } from '../../state/core/app-state';
import { worded } from '../../state/setup/wording';
import { Drawing } from '../components/drawing';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { insideBorder, useArea } from '../display';
import { type ScreenProps, useStore } from '../store';
import { helpLines } from './help-lines';
import { bindingsHere, KEYMAP } from './keymap';

/** The help for the screen below. */
export function HelpScreen({ screen }: ScreenProps<'help'>): ReactNode {
  const below = closeScreen(useStore().state);
  const body = useArea();
  const { height } = insideBorder(body);
  const lines = helpLines(below, bindingsHere(below), body.width - 4).slice(screen.scroll);
  return (
    <Page title="Help" status={worded(below, KEYMAP[topScreen(below).name].title)}>
      <Pane
        {...body}
        paddingX={1}
        caption={lines.length > height ? '↓ more' : 'j and k work as ↓ and ↑'}
      >
        <Drawing lines={lines.slice(0, height)} />
      </Pane>
    </Page>
  );
}
