import { Box, useApp } from 'ink';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useReducer,
} from 'react';
import { type AppState, topScreen } from '../state/app-state';
import type { Action } from '../state/screens';
import type { Services } from '../state/services';
import { Footer } from './components/footer';
import { Keyboard } from './components/keyboard';
import { Notices } from './components/notices';
import { type Area, AreaContext, bodyOf, type Look, LookContext, SMALLEST_WINDOW } from './display';
import { useServices } from './hooks/use-services';
import { useTimers } from './hooks/use-timers';
import { interact, startInteraction } from './interaction';
import type { Keystroke } from './keys/binding';
import { ScreenStack } from './screens/screen-stack';
import { TooSmall } from './screens/too-small';
import { StoreContext } from './store';

type Props = Area & {
  initial: AppState;
  services: Services;
  look: Look;
  /** Called when the last key has been dealt with, and the next may come. */
  onIdle: (takesLists: boolean) => void;
  onState: (state: AppState) => void;
};

export function App({ initial, services, look, width, height, onIdle, onState }: Props): ReactNode {
  const window = useMemo(() => ({ width, height }), [width, height]);
  const body = useMemo(() => bodyOf(window), [window]);
  const [{ state, keyCount }, dispatch] = useReducer(interact, startInteraction(initial, window));
  const store = useMemo(() => {
    const dispatchFromWidget = (action: Action): void => dispatch({ type: 'from-widget', action });
    return { state, dispatch, dispatchFromWidget, keyCount, services };
  }, [state, keyCount, services]);
  const onKey = useCallback((keystroke: Keystroke) => dispatch({ type: 'key', ...keystroke }), []);
  const { exit } = useApp();

  useTimers(store);
  useServices(store);
  useLayoutEffect(() => onState(state), [state, onState]);
  useEffect(() => dispatch({ type: 'resize', window }), [window]);

  // Keys wait for a short task, so that a burst acts as it would if typed slowly.
  const isBusy = state.task !== undefined && state.task.type !== 'print-cards';
  const takesLists = ['form', 'entrants'].includes(topScreen(state).name);
  useEffect(() => {
    if (state.hasQuit) exit();
    else if (!isBusy) onIdle(takesLists);
  }, [keyCount, isBusy, takesLists, state.hasQuit, exit, onIdle]);

  const fits = width >= SMALLEST_WINDOW.width && height >= SMALLEST_WINDOW.height;
  return (
    <StoreContext value={store}>
      <LookContext value={look}>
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
