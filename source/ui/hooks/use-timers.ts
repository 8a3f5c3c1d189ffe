import { useEffect } from 'react';
import { ANIMATIONS, msToNextTick } from '../../state/timing';
import type { Store } from '../store';

/** Autoplay and animation. Each timer is set after the frame before it, and none runs when idle. */
export function useTimers({ state, dispatch }: Store): void {
  const { animation, secondsToCall, session } = state;
  const tickMs = msToNextTick(state);

  useEffect(() => {
    if (tickMs === undefined) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'tick' }), tickMs);
    return () => clearTimeout(timer);
  }, [tickMs, session, secondsToCall, dispatch]);

  useEffect(() => {
    if (!animation) return undefined;
    const timer = setTimeout(
      () => dispatch({ type: 'animate' }),
      ANIMATIONS[animation.name].frameMs,
    );
    return () => clearTimeout(timer);
  }, [animation, dispatch]);
}
