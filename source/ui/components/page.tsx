import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { describePace } from '../../state/app/autoplay';
import { visibleGameCode } from '../../state/games/games';
import { sessionTitle } from '../../state/games/start';
import { clip, spread } from '../../text/width';
import { isRewound } from '../common-keys';
import { type Area, SMALLEST_WINDOW, useArea } from '../display';
import { useStore } from '../store';
import { theme } from '../theme';
import { Drawing } from './drawing';

type Props = { title?: string; status?: string; children: ReactNode };

/** A header that says where you are, and the screen's body under it. */
export function Page({ title, status = '', children }: Props): ReactNode {
  const { width, height } = useArea();
  const right = ` ${clip(status, width - 14)} `;
  const left =
    title === undefined
      ? ''
      : ` ${theme.selected('Parlour')} ${theme.muted('›')} ${theme.strong(title)}`;
  return (
    <>
      <Drawing lines={[spread(left, right, width)]} width={width} />
      <Box width={width} height={height} flexShrink={0} flexWrap="wrap">
        {children}
      </Box>
    </>
  );
}

export function GamePage({ status, children }: { status: string; children: ReactNode }): ReactNode {
  const { state } = useStore();
  return (
    <Page
      title={sessionTitle(state.session!) + (isRewound(state) ? ' › Replay' : '')}
      status={status}
    >
      {children}
    </Page>
  );
}

/** A pane's caption: autoplay's pace while it runs, and the game code once it may be seen. */
export function useGameCaption(): string {
  const { state } = useStore();
  const code = visibleGameCode(state.session!.record);
  return compact([
    state.isAutoplaying && `▸ auto, ${describePace(state)}`,
    code && `game code ${code}`,
  ]).join(' · ');
}

export function TooSmall({ width, height }: Area): ReactNode {
  return (
    <Box width={width} height={height} alignItems="center" justifyContent="center">
      <Text>
        Parlour needs {SMALLEST_WINDOW.width}×{SMALLEST_WINDOW.height}, and this window is {width}×
        {height}. Keys still work.
      </Text>
    </Box>
  );
}
