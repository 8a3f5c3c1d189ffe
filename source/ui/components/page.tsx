import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { AppState } from '../../state/app-state';
import { GAME_TITLES, type GameRecord, visibleGameCode } from '../../state/record';
import { describePace } from '../../state/timing';
import { clip, spread, widthOf } from '../../text/width';
import { useArea } from '../display';
import { isRewound } from '../keys/common';
import { useStore } from '../store';
import { theme } from '../theme';
import { Lines } from './lines';

type Props = { title?: string; status?: string; children: ReactNode };

/** A header that says where you are, and the screen's body under it. */
export function Page({ title, status = '', children }: Props): ReactNode {
  const { width, height } = useArea();
  const trail =
    title === undefined
      ? ''
      : ` ${theme.selected('Parlour')} ${theme.muted('›')} ${theme.strong(title)}`;
  const right = clip(status, width - 14);
  return (
    <>
      <Lines lines={[spread(clip(trail, width - widthOf(right) - 2), `${right} `, width)]} />
      <Box width={width} height={height} flexShrink={0} flexWrap="wrap">
        {children}
      </Box>
    </>
  );
}

export function GamePage({ status, children }: { status: string; children: ReactNode }): ReactNode {
  const { state } = useStore();
  const { record } = state.session!;
  return (
    <Page
      title={
        GAME_TITLES[record.kind] +
        (state.session!.copyOf ? ' (copy)' : '') +
        (isRewound(state) ? ' › Replay' : '')
      }
      status={status}
    >
      {children}
    </Page>
  );
}

/** For a pane's caption: autoplay's pace while it runs, and the game code once it may be seen. */
export function gameCaption(state: AppState, record: GameRecord): string {
  const code = visibleGameCode(record);
  const parts = [
    state.isAutoplaying && theme.selected(`▸ auto, ${describePace(state)}`),
    code !== undefined && `game code ${code}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
