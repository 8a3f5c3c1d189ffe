import type { PublicSetup } from '../../engine/tournament/moves';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';

export const USUAL_MINUTES = 10;

/** `9:30` or `09.30` gives `09:30`. */
export function readTime(text: string): string {
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(text.trim()) ?? [];
  if (!hours) {
    refuse(`A start time is on the 24-hour clock, such as 10:00 or 18:30, not ${quoted(text)}.`);
  }
  return `${hours.padStart(2, '0')}:${minutes}`;
}

/** When a turn of the timetable begins. */
export function timeOfTurn(
  { startTime = '00:00', minutes = USUAL_MINUTES }: PublicSetup,
  turn: number,
): string {
  const [hours = 0, past = 0] = startTime.split(':').map(Number);
  const time = 60 * hours + past + turn * minutes;
  return [Math.floor(time / 60) % 24, time % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
