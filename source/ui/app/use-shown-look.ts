import { useInsertionEffect, useMemo } from 'react';
import type { Look, Window } from '../../text/look';

/** The look with high contrast applied, which turns colour off. It also tells the terminal what it needs. */
export function useShownLook(
  look: Look,
  isHighContrast: boolean,
  hasMouse: boolean,
  onNeeds: Window['onNeeds'],
): Look {
  const shown = useMemo(
    () => ({ ...look, hasColor: look.hasColor && !isHighContrast, isHighContrast }),
    [look, isHighContrast],
  );
  // The terminal has to know before the frame is painted.
  useInsertionEffect(
    () => onNeeds({ hasColor: shown.hasColor, hasMouse }),
    [shown, hasMouse, onNeeds],
  );
  return shown;
}
