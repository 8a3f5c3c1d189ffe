import { Night } from '../../engine/bingo/night';
import type { NightMove, NightSetup, Programme } from '../../engine/bingo/night-moves';
import { Pack } from '../../engine/bingo/pack';
import { customPattern, type Pattern } from '../../engine/bingo/patterns';
import { within } from '../../text/input-error';
import { times } from '../../text/numbers';
import { type History, movesMade } from '../history';

export type NightRecord = History<'night', NightSetup, NightMove>;

export function nightFor(record: NightRecord): Night {
  return new Night(record.setup, movesMade(record));
}

/** The same stages for every game that the pack's books have a card for. */
export function plainProgramme(patterns: readonly Pattern[], pack: string | undefined): Programme {
  return times(pack === undefined ? 1 : new Pack(pack).games, () =>
    patterns.map((pattern) => ({ pattern, prize: '' })),
  );
}

export function newNight(setup: NightSetup): NightRecord {
  const record: NightRecord = { kind: 'night', setup, moves: [], cursor: 0 };
  verifyNight(record);
  return record;
}

/** Refuses a record that no real night could have made. */
export function verifyNight({ setup, moves }: NightRecord): void {
  const programmes = [
    setup.programme,
    ...moves.flatMap((move) => (move.type === 'set-programme' ? [move.programme] : [])),
  ];
  for (const { pattern } of programmes.flat(2)) customPattern(pattern.name, pattern.masks);
  const night = new Night(setup, []);
  moves.forEach((move, index) => within(`move ${index + 1}`, () => night.apply(move)));
}
