import { useEffect, useLayoutEffect } from 'react';
import { msToNextTick } from '../../state/app/autoplay';
import type { Store } from '../store';

/** Autoplay and animation. Each timer is set after the frame before it, and none runs when idle. */
export function useTimers({ state, dispatch }: Store): void {
  const { animation, ticks, intervalSeconds } = state;
  const tickMs = msToNextTick(state);

  useEffect(() => {
    if (tickMs === undefined) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'tick' }), tickMs);
    return () => clearTimeout(timer);
  }, [tickMs, ticks, dispatch]);

  useEffect(() => {
    if (!intervalSeconds) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'count-down-interval' }), 1000);
    return () => clearTimeout(timer);
  }, [intervalSeconds, dispatch]);

  // Cleared as the frame is committed, so that one animation's timer cannot cut the next one short.
  useLayoutEffect(() => {
    if (!animation) return undefined;
    const timer = setTimeout(
      () => dispatch({ type: 'animate' }),
      animation.frameMs[animation.frame],
    );
    return () => clearTimeout(timer);
  }, [animation, dispatch]);
}
