import { normalised } from '../headings';
import type { Row } from '../table';
import { type Block, columnsWhere } from './blocks';
import { JOINING } from './headings';

/** Whether a later row could be the person of an earlier one, leaving or coming back. */
export type IsReturn = (before: Row, now: Row) => boolean;

const TIME = /(\d{1,2}):(\d\d)(?::(\d\d))?/;
const MORNING = /\d\s*a\.?\s?m|午前|上午|오전/i;
const AFTERNOON = /\d\s*p\.?\s?m|午後|下午|오후/i;
const DAY = 24 * 3600;
/** A dropped connection lingers for a while after its owner is back. */
const LINGERING_SECONDS = 120;

/** The test for two rows being one person's, if the block is a meeting's log of joining and leaving. */
export function returnsIn({ headings, rows }: Block): IsReturn | undefined {
  const times = columnsWhere(rows, (cell) => TIME.test(cell), 0.5);
  if (times.length === 0) return undefined;

  const joining = [...headings.keys()].filter((column) =>
    JOINING.test(normalised(headings[column]!)),
  );
  const [action] = columnsWhere(rows, (cell) => /^\D{1,30}$/.test(cell) && JOINING.test(cell), 0.8);
  if (action !== undefined) return (before, now) => before[action] !== now[action];
  // A single heading about joining may only be a form's "Will you join us?" or a club's "Date joined".
  if (joining.length < 2) return undefined;

  const [joined, left] = times.filter((column) => joining.includes(column));
  if (joined === undefined || left === undefined) return () => true;
  const stayOf = (row: Row): [number, number] => {
    const [start, end] = [secondsOf(row[joined]), secondsOf(row[left])];
    return [start, end < start ? end + DAY : end];
  };
  return (before, now) => {
    const [[start, end], [otherStart, otherEnd]] = [stayOf(before), stayOf(now)];
    const overlap = Math.min(end, otherEnd) - Math.max(start, otherStart);
    return overlap <= LINGERING_SECONDS;
  };
}

function secondsOf(cell = ''): number {
  const time = cell.slice(0, 200);
  const [, hours, minutes, seconds = 0] = TIME.exec(time) ?? [];
  const half = [MORNING, AFTERNOON].findIndex((words) => words.test(time));
  const hour = half === -1 ? Number(hours) : (Number(hours) % 12) + 12 * half;
  return hour * 3600 + Number(minutes) * 60 + Number(seconds);
}
