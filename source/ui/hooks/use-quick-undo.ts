import { useEffect } from 'react';
import type { AppState } from '../../state/app-state';
import { prepareForUndo } from '../../state/tournament/record';

/** Uses the time between keys to get a long tournament ready for an undo. A key can come between any two steps. */
export function useQuickUndo({ session }: AppState): void {
  const record = session?.record;
  useEffect(() => {
    if (record?.kind !== 'tournament') return undefined;
    const step = (): void => {
      if (prepareForUndo(record)) next = setImmediate(step);
    };
    let next = setImmediate(step);
    return () => clearImmediate(next);
  }, [record]);
}
