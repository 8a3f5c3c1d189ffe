import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Store } from '../store';

/** Carries out what the state asks of the outside world. */
export function useServices({ state, dispatch, services }: Store): void {
  const { session, task, speech, entrants, programme } = state;

  // A layout effect runs straight after the frame is written, before any signal can get in.
  useLayoutEffect(() => {
    if (session && !session.isReplay) services.save(session, dispatch);
  }, [session, services, dispatch]);

  useRemembered(entrants, services.rememberEntrants);
  useRemembered(programme, services.rememberProgramme);

  useEffect(() => {
    if (!task) return;
    void services
      .perform(task, (share) => dispatch({ type: 'task-progress', share }))
      .then((outcome) => dispatch({ type: 'task-done', outcome }));
  }, [task, services, dispatch]);

  useEffect(() => {
    if (speech) services.speak(speech.words, (text) => dispatch({ type: 'warn', text }));
  }, [speech, services, dispatch]);
}

function useRemembered<T>(value: T, remember: (value: T) => void): void {
  const stored = useRef(value);
  useLayoutEffect(() => {
    if (value !== stored.current) remember((stored.current = value));
  }, [value, remember]);
}
