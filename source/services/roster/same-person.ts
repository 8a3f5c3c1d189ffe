import { uniq } from 'es-toolkit';
import { listed } from '../../text/numbers';
import type { Reading } from '../reading/list-file';
import type { Row } from '../reading/table';
import type { Block } from './blocks';
import { JOINING, normalised, SOMEBODY_ELSE } from './headings';

export type Person = { name: string; address: string; row: Row };

const ADDRESS = /^[^\s@]+@[^\s@]+$/;
const TIME = /(\d{1,2}):(\d\d)(?::(\d\d))?\s*(?:([ap])\.?m)?/i;
const ROLE =
  /\s*\((?:guest|external|unverified|host|co-host|organi[sz]er|gast|invité|invitado)\)$/i;

/** One address is one person. So is one name in a log of comings and goings, unless both were there at once. */
export function peopleIn({ headings, rows }: Block, nameOf: (row: Row) => string): Reading<string> {
  const columnsWith = (test: RegExp, share: number): number[] =>
    [...(rows[0] ?? []).keys()].filter(
      (column) =>
        rows.filter((row) => test.test(row[column]?.trim().slice(0, 200) ?? '')).length >
        rows.length * share,
    );
  const addresses = columnsWith(ADDRESS, 0).filter(
    (column) => !SOMEBODY_ELSE.test(normalised(headings[column] ?? '')),
  );
  const times = columnsWith(TIME, 0.8);
  const actions = columnsWith(new RegExp(`^(?=\\D{1,30}$).*${JOINING.source}`, 'iu'), 0.8);
  const isLog =
    times.length > 0 &&
    (actions.length > 0 || headings.some((heading) => JOINING.test(normalised(heading))));

  const people = rows.map((row) => ({
    name: isLog ? nameOf(row).replace(ROLE, '') : nameOf(row),
    address:
      addresses
        .map((column) => row[column]?.trim().toLowerCase() ?? '')
        .find((cell) => ADDRESS.test(cell)) ?? '',
    row,
  }));
  const isReturn = ({ row: before }: Person, { row }: Person): boolean =>
    actions.length > 0
      ? before[actions[0]!] !== row[actions[0]!]
      : times.length < 2 ||
        !overlap(
          times.map((column) => secondsOf(before[column])),
          times.map((column) => secondsOf(row[column])),
        );
  return merged(people, isLog ? isReturn : () => false);
}

export function merged(
  people: readonly Person[],
  isReturn: (before: Person, now: Person) => boolean,
): Reading<string> {
  const kept: Person[] = [];
  const byAddress = new Map<string, Person>();
  const byName = new Map<string, Person[]>();
  const repeats: string[] = [];
  for (const person of people) {
    const { name, address } = person;
    const namesakes = byName.get(name) ?? byName.set(name, []).get(name)!;
    const earlier =
      byAddress.get(address) ??
      namesakes.slice(-10).find((other) => !(address && other.address) && isReturn(other, person));
    const own = earlier ?? { ...person };
    if (earlier) repeats.push(earlier.name === name ? name : `${name} = ${earlier.name}`);
    else namesakes.push(kept[kept.push(own) - 1]!);
    Object.assign(own, { row: person.row, address: own.address || address });
    if (address) byAddress.set(address, own);
  }
  return {
    items: kept.map(({ name }) => name),
    notes:
      repeats.length > 0
        ? [`Merged, as the same person more than once: ${listed(uniq(repeats))}.`]
        : [],
  };
}

function secondsOf(cell = ''): number {
  const [, hours, minutes, seconds = 0, half] = TIME.exec(cell.slice(0, 200)) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** A dropped connection lingers for a while after its owner is back, so a short overlap is none. */
function overlap(
  [joined = 0, left = 0]: number[],
  [otherJoined = 0, otherLeft = 0]: number[],
): boolean {
  return Math.min(left, otherLeft) - Math.max(joined, otherJoined) > 120;
}
