import { useEffect, useRef, useState } from 'react';
import type { OddsQuestion } from '../../engine/odds/exact';
import { keyOfQuestion, oddsView, type OddsView } from '../../state/bingo/odds';
import { useStore } from '../store';

/** The odds of each question, as they come in. They are worked out between keys, and remembered by the service. */
export function useOdds(
  questions: readonly OddsQuestion[],
): (question: OddsQuestion) => OddsView | undefined {
  const { services } = useStore();
  const [known, setKnown] = useState<ReadonlyMap<string, OddsView>>(new Map());
  const wanted = questions.find((question) => !known.has(keyOfQuestion(question)));
  const key = wanted && keyOfQuestion(wanted);
  // A question is a new object in each render, so the effect depends on its key instead.
  const latest = useRef(wanted);
  latest.current = wanted;

  useEffect(() => {
    if (key === undefined || !latest.current) return undefined;
    const controller = new AbortController();
    void services.workOutOdds(latest.current, controller.signal).then((odds) => {
      if (odds) setKnown((before) => new Map(before).set(key, oddsView(odds)));
    });
    return () => controller.abort();
  }, [key, services]);

  return (question) => known.get(keyOfQuestion(question));
}
