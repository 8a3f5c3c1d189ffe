import type { PublicSetup } from '../../engine/tournament/moves';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';

export const USUAL_MINUTES = 10;

/** `9:30` or `09.30` gives `09:30`. */
export function readTime(text: string): string {
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(text.trim()) ?? [];
  if (!hours)
    refuse(`A start time is on the 24-hour clock, such as 10:00 or 18:30, not ${quoted(text)}.`);
  return `${hours.padStart(2, '0')}:${minutes}`;
}

/** When a turn of the timetable begins. */
export function timeOfTurn(
  { startTime = '00:00', minutes = USUAL_MINUTES }: PublicSetup,
  turn: number,
): string {
  const time = Date.parse(`1970-01-01T${startTime}Z`) + turn * minutes * 60_000;
  return new Date(time).toISOString().slice(11, 16);
}
