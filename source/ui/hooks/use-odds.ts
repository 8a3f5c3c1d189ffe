import { useEffect, useState } from 'react';
import type { Pattern } from '../../state/bingo/geometry';
import { oddsView, type OddsView } from '../../state/odds';
import { useStore } from '../store';

type Known = { cards: number; views: ReadonlyMap<Pattern, OddsView> };

const NONE: Known['views'] = new Map();

/** The exact odds of each pattern, as they come in. They are worked out between keys. */
export function useOdds(patterns: readonly Pattern[], cards: number): Known['views'] {
  const { services } = useStore();
  const [known, setKnown] = useState<Known>({ cards, views: NONE });
  const views = known.cards === cards ? known.views : NONE;
  const wanted = patterns.find((pattern) => !views.has(pattern));

  useEffect(() => {
    if (!wanted) return undefined;
    const controller = new AbortController();
    void services.workOutOdds(wanted, cards, controller.signal).then((odds) => {
      if (odds) setKnown({ cards, views: new Map(views).set(wanted, oddsView(odds)) });
    });
    return () => controller.abort();
  }, [wanted, cards, views, services]);

  return views;
}
