import type { Attendance } from '../../engine/tournament/moves';
import type { RoundView } from './view';

export const ATTENDANCE_WORDS: Record<Attendance, string> = {
  absent: 'is absent, with no points',
  'half-point-bye': 'is absent, with a half-point bye',
  present: 'is back',
};

/** A sentence for each player who misses a round. */
export function describeAbsences({ absences = [] }: RoundView, names: readonly string[]): string[] {
  return absences.map(
    ({ entrant, hasHalfPoint }) =>
      `${names[entrant]} ${ATTENDANCE_WORDS[hasHalfPoint ? 'half-point-bye' : 'absent']}`,
  );
}
