import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';
import { isCallingLive } from '../../state/app/autoplay';
import { showingOf } from '../../state/app/room';
import type { Showing } from '../../state/app/tasks';
import type { Store } from '../store';

/** Carries out what the state asks of the outside world. */
export function useServices({ state, dispatch, services }: Store): void {
  const { session, task, speech, programme } = state;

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

  useRemembered(state.nameLists, services.rememberNameLists, dispatch);
  useRemembered(state.wordLists, services.rememberWordLists, dispatch);
  useRemembered(state.ownPatterns, services.rememberPatterns, dispatch);
  useRemembered(programme, services.rememberProgramme, dispatch);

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

/** Stores a value whenever it changes, and warns if it cannot. */
function useRemembered<T>(
  value: T,
  remember: (value: T) => string | undefined,
  dispatch: Store['dispatch'],
): void {
  const stored = useRef(value);
  useLayoutEffect(() => {
    if (value === stored.current) return;
    stored.current = value;
    const trouble = remember(value);
    if (trouble) dispatch({ type: 'warn', text: trouble });
  }, [value, remember, dispatch]);
}
