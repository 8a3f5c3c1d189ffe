import { isEqual, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { checkPattern } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import {
  newStage,
  type NightMove,
  type NightSetup,
  type Programme,
  type PublicNightSetup,
} from '../../engine/night/moves';
import { Night } from '../../engine/night/night';
import { refuse, within } from '../../text/input-error';
import { inMegabytes, LIMITS } from '../../text/limits';
import { memoizeWeakly } from '../../text/memoize';
import { variantIn } from '../bingo/record';
import type { History } from '../core/history';

export type NightRecord = History<'night', NightSetup, NightMove>;
/** What the room may know of a night. Every `NightRecord` is one too. */
export type PublicNight = History<'night', PublicNightSetup, NightMove>;

// The night at the start of each game, keyed by its `next-game` move. Moves are compared by
// identity: if a move is the same object, so are all before it.
const gameStarts = new WeakMap<NightMove, Night>();

/** A new engine at the record's cursor. It replays only the current game, however long the night. */
export function nightFor({ setup, moves, cursor }: PublicNight): Night {
  let done = cursor;
  while (done > 0 && !gameStarts.has(moves[done - 1]!)) done--;
  const night = new Night(setup, done > 0 ? gameStarts.get(moves[done - 1]!) : nightAtStart(setup));
  for (const move of moves.slice(done, cursor)) {
    night.apply(move);
    if (move.type === 'next-game') gameStarts.set(move, new Night(setup, night));
  }
  return night;
}

const nightAtStart = memoizeWeakly((setup: PublicNightSetup): Night => new Night(setup));

/** The move that changes the programme. It holds only the games that differ, and is refused if the save would outgrow its limit. */
export function programmeChange(record: NightRecord, wanted: Programme): NightMove {
  const { programme, game } = nightFor(record);
  const shared = Math.min(programme.length, wanted.length);
  let [from, tail] = [0, 0];
  while (from < shared && isEqual(programme[from], wanted[from])) from++;
  while (from + tail < shared && isEqual(programme.at(-1 - tail), wanted.at(-1 - tail))) tail++;
  const games = wanted.slice(from, wanted.length - tail);
  if (sumBy([...programmesIn(record), games], sizeOf) > LIMITS.saveFileBytes / 2) {
    refuse(
      `With that change the night would outgrow the limit of ${inMegabytes(LIMITS.saveFileBytes)} for a save.`,
    );
  }
  return {
    type: 'edit-programme',
    from,
    replaced: programme.length - from - tail,
    programme: games,
    ...(game.hasBegun && { keepsGame: true }),
  };
}

const sizeOf = memoizeWeakly(
  (programme: Programme): number => new TextEncoder().encode(JSON.stringify(programme)).length,
);

function programmesIn({ setup, moves }: NightRecord): Programme[] {
  return [
    setup.programme,
    ...moves.flatMap((move) =>
      'programme' in move ? [move.programme] : 'stages' in move ? [[move.stages]] : [],
    ),
  ];
}

/** A programme with the same stages in every game, and no prizes. */
export function plainProgramme(patterns: readonly Pattern[], games: number): Programme {
  return times(games, () => patterns.map((pattern) => newStage(pattern)));
}

/** Refuses a record that no real night could have made. */
export function verifyNight(record: NightRecord): void {
  for (const { pattern } of programmesIn(record).flat(2)) {
    checkPattern(pattern, variantIn(record));
  }
  const night = new Night(record.setup);
  record.moves.forEach((move, index) => within(`move ${index + 1}`, () => night.apply(move)));
}
