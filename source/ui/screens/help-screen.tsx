import type { ReactNode } from 'react';
import { closeScreen, topScreen } from '../../state/app-state';
import type { ScreenOf } from '../../state/screens';
import { padStart } from '../../text/width';
import { Lines } from '../components/lines';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { useArea } from '../display';
import { bindingsHere, KEYMAP } from '../keymap';
import { useStore } from '../store';
import { theme } from '../theme';

export function HelpScreen({ screen }: { screen: ScreenOf<'help'> }): ReactNode {
  const below = closeScreen(useStore().state);
  const body = useArea();
  const lines = bindingsHere(below).map(({ label, help, whyNot }) => {
    const obstacle = whyNot?.(below);
    return `${theme.selected(padStart(label, 10))}  ${obstacle === undefined ? help : theme.muted(`${help}. ${obstacle}`)}`;
  });
  const hasMore = lines.length > screen.scroll + body.height - 2;
  return (
    <Page title="Help" status={KEYMAP[topScreen(below).name].title}>
      <Pane {...body} title="Keys" caption={hasMore ? '↓ more' : 'j and k work as ↓ and ↑'}>
        <Lines lines={lines.slice(screen.scroll)} />
      </Pane>
    </Page>
  );
}
