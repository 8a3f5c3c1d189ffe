import { Box, useApp, useInput } from 'ink';
import { type ReactNode, useEffect, useMemo, useReducer, useState } from 'react';
import type { RoomView } from '../state/app/room';
import type { GameKind } from '../state/games/record';
import type { Look, Window } from '../text/look';
import { BigText } from './components/drawing';
import { Page } from './components/page';
import { Pane } from './components/pane';
import { Muted } from './components/text';
import { AreaContext, bodyOf, fitsWindow, LookContext, useArea } from './display';
import { useShownLook } from './hooks/use-shown-look';
import { NightRoom } from './screens/night/night-room';
import { TooSmall } from './screens/too-small';
import { TournamentRoom } from './screens/tournament/room';
import { colors } from './theme';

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
  const body = useMemo(
    () => ({
      width: bodyOf({ width, height }).width,
      height: bodyOf({ width, height }).height + 1,
    }),
    [width, height],
  );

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
  return record.kind === 'night' ? (
    <NightRoom {...view} record={record} />
  ) : (
    <TournamentRoom {...view} record={record} />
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
