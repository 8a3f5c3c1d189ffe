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
import type { Services } from '../state/app/services';
import type { Action } from '../state/screens';
import type { Window } from '../text/look';
import { Footer } from './components/footer';
import { Keyboard } from './components/keyboard';
import { Notices } from './components/notices';
import { AreaContext, bodyOf, fitsWindow, type Look, LookContext } from './display';
import { useQuickUndo } from './hooks/use-quick-undo';
import { useServices } from './hooks/use-services';
import { useShownLook } from './hooks/use-shown-look';
import { useTimers } from './hooks/use-timers';
import { interact, startInteraction } from './interaction';
import { bindingsHere } from './keymap';
import type { Keystroke } from './keys/binding';
import { ScreenStack } from './screens/screen-stack';
import { TooSmall } from './screens/too-small';
import { StoreContext } from './store';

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
  const [{ state, keyCount }, dispatch] = useReducer(interact, startInteraction(initial, window));
  const store = useMemo(() => {
    const dispatchFromWidget = (action: Action): void => dispatch({ type: 'from-widget', action });
    return { state, dispatch, dispatchFromWidget, keyCount, services };
  }, [state, keyCount, services]);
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
  useQuickUndo(state);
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
