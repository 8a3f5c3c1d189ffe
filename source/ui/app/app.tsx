import { Box, useApp } from 'ink';
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useReducer,
  type ReactNode,
} from 'react';
import type { Services } from '../../state/app/services';
import { topScreen, type AppState } from '../../state/core/app-state';
import type { Action } from '../../state/core/screens';
import type { Look, Window } from '../../text/look';
import type { Keystroke } from '../binding';
import { TooSmall } from '../components/page';
import { AreaContext, bodyOf, fitsWindow, LookContext } from '../display';
import { StoreContext } from '../store';
import { Footer } from './footer';
import { interact, startInteraction } from './interaction';
import { Keyboard } from './keyboard';
import { bindingsHere } from './keymap';
import { Notices } from './notices';
import { ScreenStack } from './screen-stack';
import { useServices } from './use-services';
import { useShownLook } from './use-shown-look';
import { useTimers } from './use-timers';

type Props = Window & {
  initial: AppState;
  services: Services;
  look: Look;
  onState: (state: AppState) => void;
};

export function App({
  initial,
  services,
  look,
  width,
  height,
  onIdle,
  onNeeds,
  onState,
}: Props): ReactNode {
  const window = useMemo(() => ({ width, height }), [width, height]);
  const body = useMemo(() => bodyOf(window), [window]);
  const [{ state, keyCount, eventCount }, dispatch] = useReducer(
    interact,
    startInteraction(initial, window),
  );
  const store = useMemo(() => {
    const dispatchFromWidget = (action: Action): void => dispatch({ type: 'from-widget', action });
    return { state, dispatch, dispatchFromWidget, eventCount, services };
  }, [state, eventCount, services]);
  const onKey = useCallback((keystroke: Keystroke) => dispatch({ type: 'key', ...keystroke }), []);
  const { exit } = useApp();

  const shownLook = useShownLook(
    look,
    state.isHighContrast,
    bindingsHere(state).some(({ keys }) => keys.includes('click')),
    onNeeds,
  );
  useTimers(store);
  useServices(store);

  useLayoutEffect(() => onState(state), [state, onState]);
  useEffect(() => dispatch({ type: 'resize', window }), [window]);

  // The next key is held back during a short task, so that a burst acts as it would if typed slowly.
  const isBusy = state.task !== undefined && state.task.type !== 'print-cards';
  const takesLists =
    ['form', 'lists', 'entrants'].includes(topScreen(state).name) ||
    'takesList' in topScreen(state);
  useEffect(() => {
    if (state.hasQuit) exit();
    else if (!isBusy) onIdle(takesLists);
  }, [keyCount, isBusy, takesLists, state.hasQuit, exit, onIdle]);

  const fits = fitsWindow(window);
  return (
    <StoreContext value={store}>
      <LookContext value={shownLook}>
        <AreaContext value={body}>
          <Keyboard onKey={onKey} />
          {/* Hidden rather than unmounted, so that a text field goes on taking keys. */}
          <Box
            display={fits ? 'flex' : 'none'}
            width={width}
            height={height}
            flexDirection="column"
          >
            <ScreenStack />
            <Footer />
            <Notices />
          </Box>
          {!fits && <TooSmall {...window} />}
        </AreaContext>
      </LookContext>
    </StoreContext>
  );
}
