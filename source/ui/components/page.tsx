import { compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { describePace } from '../../state/app/autoplay';
import { visibleGameCode } from '../../state/games/games';
import { sessionTitle } from '../../state/games/session';
import { clip } from '../../text/width';
import { useArea } from '../display';
import { isRewound } from '../keys/common';
import { useStore } from '../store';
import { colors } from '../theme';
import { Cell, Muted } from './text';

type Props = { title?: string; status?: string; children: ReactNode };

/** A header that says where you are, and the screen's body under it. */
export function Page({ title, status = '', children }: Props): ReactNode {
  const { width, height } = useArea();
  return (
    <>
      <Box height={1} paddingX={1} columnGap={1} flexShrink={0}>
        <Cell>
          {title !== undefined && (
            <>
              <Text color={colors.accent} bold>
                Parlour
              </Text>{' '}
              <Muted>›</Muted> <Text bold>{title}</Text>
            </>
          )}
        </Cell>
        <Text>{clip(status, width - 14)}</Text>
      </Box>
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

/** For a pane's caption: autoplay's pace while it runs, and the game code once it may be seen. */
export function useGameCaption(): string {
  const { state } = useStore();
  const code = visibleGameCode(state.session!.record);
  return compact([
    state.isAutoplaying && `▸ auto, ${describePace(state)}`,
    code && `game code ${code}`,
  ]).join(' · ');
}
