import { Box } from 'ink';
import type { ReactNode } from 'react';
import { closeScreen, topScreen } from '../../state/app-state';
import { chosen } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Cell } from '../components/text';
import { useArea } from '../display';
import { explainedBindings, KEYMAP } from '../keymap';
import { type ScreenProps, useStore } from '../store';
import { colors } from '../theme';

export function HelpScreen({ screen }: ScreenProps<'help'>): ReactNode {
  const below = closeScreen(useStore().state);
  const body = useArea();
  const bindings = explainedBindings(below).slice(screen.scroll);
  return (
    <Page title="Help" status={KEYMAP[topScreen(below).name].title}>
      <Pane
        {...body}
        title="Keys"
        caption={bindings.length > body.height - 2 ? '↓ more' : 'j and k work as ↓ and ↑'}
      >
        {bindings.map(({ label, help, whyNot }) => {
          const obstacle = whyNot?.(below);
          return (
            <Box key={label + help} columnGap={2}>
              <Cell width={10} isRight {...chosen(true)}>
                {label}
              </Cell>
              <Cell color={obstacle && colors.muted}>
                {obstacle ? `${help}. ${obstacle}` : help}
              </Cell>
            </Box>
          );
        })}
      </Pane>
    </Page>
  );
}
