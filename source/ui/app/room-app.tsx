import { Box, useApp, useInput } from 'ink';
import { useEffect, useMemo, useReducer, useState, type ReactNode } from 'react';
import type { RoomView } from '../../state/app/room';
import type { GameKind } from '../../state/core/records';
import type { Look, Window } from '../../text/look';
import { BigText } from '../components/drawing';
import { Page, TooSmall } from '../components/page';
import { Pane } from '../components/pane';
import { Muted } from '../components/text';
import { AreaContext, bodyOf, fitsWindow, LookContext, useArea } from '../display';
import { SeasonPane } from '../formats/series-screen';
import { NightRoom } from '../night/night-room';
import { RefereedRoom } from '../referee/room';
import { colors } from '../theme';
import { TournamentPanes } from '../tournament/tournament-screen';
import { useShownLook } from './use-shown-look';

type Props = Window & {
  look: Look;
  isHighContrast: boolean;
  follow: (onView: (view: RoomView) => void) => () => void;
};

export const ROOM_KINDS: readonly GameKind[] = ['tournament', 'night'];

/** A second terminal, for the room. It is given no store, so it can show only what its view holds. */
export function RoomApp({
  width,
  height,
  look,
  isHighContrast,
  follow,
  onIdle,
  onNeeds,
}: Props): ReactNode {
  const [view, setView] = useState<RoomView>();
  const [isSwapped, swap] = useReducer((swapped) => !swapped, isHighContrast);
  const { exit } = useApp();
  const shown = useShownLook(
    look,
    isSwapped !== (view?.showing.isHighContrast ?? false),
    false,
    onNeeds,
  );
  // The room's screen has no footer.
  const body = useMemo(() => bodyOf({ width, height: height + 1 }), [width, height]);

  useEffect(() => follow(setView), [follow]);
  useEffect(() => onIdle(false), [onIdle]);
  useInput((input, { ctrl }) => {
    if (input.toLowerCase() === 'q' || (ctrl && input === 'c')) exit();
    if (input.toLowerCase() === 'd') swap();
    onIdle(false);
  });

  if (!fitsWindow({ width, height })) return <TooSmall width={width} height={height} />;
  return (
    <LookContext value={shown}>
      <AreaContext value={body}>
        <Box flexDirection="column">
          <Page title={view?.title} status={view?.progress}>
            {view ? <Room {...view} /> : <Waiting />}
          </Page>
        </Box>
      </AreaContext>
    </LookContext>
  );
}

function Room({ record, ...view }: RoomView): ReactNode {
  const body = useArea();
  if (record.kind === 'night') return <NightRoom {...view} record={record} />;
  if (view.series && view.showing.season) return <SeasonPane series={view.series} size={body} />;
  return record.setup.referee ? (
    <RefereedRoom record={record} series={view.series} />
  ) : (
    <TournamentPanes record={record} afterword={view.afterword} />
  );
}

function Waiting(): ReactNode {
  const body = useArea();
  return (
    <Pane {...body} isCentred>
      <BigText
        text="Welcome"
        area={{ width: body.width - 6, height: body.height / 2 }}
        color={colors.accent}
      />
      <Box marginTop={1}>
        <Muted>Waiting for the host to start a game</Muted>
      </Box>
    </Pane>
  );
}
