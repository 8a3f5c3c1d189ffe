import { isEqual } from 'es-toolkit';
import { useEffect, useInsertionEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { isCallingLive } from '../../state/app/autoplay';
import { showingOf } from '../../state/app/room';
import type { Showing } from '../../state/core/tasks';
import type { Store } from '../store';

/** Carries out what the state asks of the outside world. */
export function useServices(store: Store): void {
  const { state, dispatch, services } = store;
  const { session, task, speech } = state;

  // As JSON, so that the effect below runs only when its contents change.
  const showing = JSON.stringify(showingOf(state));
  const secondsPerCall = isCallingLive(state) ? state.secondsPerCall : undefined;

  // Ink paints before layout effects run, and a move has to be saved before it is seen.
  useInsertionEffect(() => {
    if (!session || session.isReplay) return;
    const { id, record, copyOf } = session;
    services.save(
      id,
      { record, copyOf, secondsPerCall, showing: JSON.parse(showing) as Showing },
      (news) => queueMicrotask(() => dispatch(news)),
    );
  }, [session, secondsPerCall, showing, services, dispatch]);

  useRemembered(store);

  const isHosting = session?.record.kind === 'night';
  useEffect(() => {
    if (!isHosting) return undefined;
    const report = (isWatched: boolean): void => dispatch({ type: 'know-watched', isWatched });
    const stop = services.followWatchers(report);
    return () => {
      stop();
      report(false);
    };
  }, [isHosting, services, dispatch]);

  useEffect(() => {
    if (!task) return;
    void services
      .perform(task, (share) => dispatch({ type: 'task-progress', share }))
      .then(dispatch);
  }, [task, services, dispatch]);

  useEffect(() => {
    const speak = async (): Promise<void> => {
      await services.speak(speech, (text) => dispatch({ type: 'warn', text }));
      if (speech) dispatch({ type: 'speech-done', speech });
    };
    void speak();
  }, [speech, services, dispatch]);
}

/** Stores lists, plans and patterns as they change. Other windows' changes come in then, and when a form opens. */
function useRemembered({ state, dispatch, services }: Store): void {
  const { nameLists, wordLists, plans, ownPatterns, packs, paper } = state;
  const remembered = useMemo(
    () => ({ nameLists, wordLists, plans, ownPatterns, packs, paper }),
    [nameLists, wordLists, plans, ownPatterns, packs, paper],
  );
  const isInSetUp = state.screens.some(({ name }) => name === 'form');
  const stored = useRef(remembered);
  useLayoutEffect(() => {
    if (remembered === stored.current && !isInSetUp) return;
    const { remembered: now, notes } = services.remember(stored.current, remembered);
    if (now) stored.current = remembered;
    if (now && !isEqual(now, remembered)) {
      dispatch({ type: 'know-remembered', remembered: (stored.current = now) });
    }
    if (notes.length > 0) dispatch({ type: 'warn', text: notes.join(' ') });
  }, [remembered, isInSetUp, services, dispatch]);
}
