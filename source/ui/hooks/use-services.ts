import { useEffect, useLayoutEffect, useState } from 'react';
import type { Store } from '../store';

/** Carries out what the state asks of the outside world. */
export function useServices({ state, dispatch, services }: Store): void {
  const { session, task, speech, entrants } = state;

  // A layout effect runs straight after the frame is written, before any signal can get in.
  useLayoutEffect(() => {
    if (session && !session.isReplay) services.save(session, dispatch);
  }, [session, services, dispatch]);

  const [listAtStart] = useState(entrants);
  useLayoutEffect(() => {
    if (entrants !== listAtStart) services.rememberEntrants(entrants);
  }, [entrants, listAtStart, services]);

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
