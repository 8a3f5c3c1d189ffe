import { groupBy, minBy, sortBy, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { formatOf } from '../formats';
import type { Format } from '../formats/format';
import type { PublicSetup } from '../formats/moves';
import type { Pairing } from '../formats/pairing';
import { type Latecomer, numberedRound, type RoundPlan } from '../formats/round-plan';
import { Schedule } from '../formats/schedule';
import type { ScheduledRound } from '../formats/scheduled-round';
import type { RoundId } from '../tournament/moves';
import { withFairRests } from './rests';

/** A game's time and table, both counted from 0. A turn lasts as long as a game. */
export type Slot = { turn: number; table: number };

/** The slots of each round's games, by their lower seeds. A bye has none. */
export type Timetable = ReadonlyMap<
  RoundId,
  { plan: RoundPlan; slots: readonly (Slot | undefined)[] }
>;

export type Fixture = Slot & { game: Pairing };

/** How much a game deserves the next table, given the turns that its two players have sat out. */
type Priority = (rests: readonly [number, number]) => number;

/**
 * The rules for choosing the next game. No one rule suits every field, so each is tried. Among
 * equal priorities, the earlier round goes first.
 */
const PRIORITIES: readonly Priority[] = [
  () => 0,
  ([one, other]) => Math.min(one, 1) + Math.min(other, 1),
  ([one, other]) => Math.sqrt(one) + Math.sqrt(other),
];

/** How many ready games are weighed for a table. It keeps the largest fields quick. */
const GAMES_WEIGHED = 32;

/** A wait costs the square of its turns, and two games running cost as much as a wait of four. */
const COST_OF_NO_REST = 4 ** 2;

const MOST_CACHED = 16;
const cache = new Map<string, Timetable>();

/**
 * The timetable for a field. It knows no results, so it stays as it was printed, unless somebody
 * joins. It is cached, since undo and set-up ask for it at every key.
 */
export function planTimetable(setup: PublicSetup, latecomers: readonly Latecomer[]): Timetable {
  const shape = {
    ...setup,
    entrants: setup.entrants.length,
    randomSeed: '',
    title: '',
    startTime: '',
    minutes: 0,
  };
  const key = JSON.stringify([shape, latecomers]);
  if (!cache.has(key)) {
    if (cache.size === MOST_CACHED) cache.clear();
    cache.set(key, newTimetable(setup, latecomers));
  }
  return cache.get(key)!;
}

/**
 * Play-offs and a second final cannot be foreseen. They follow the rounds before them, with different
 * groups' play-offs side by side, and every later game is put back by as long as they take.
 */
export function withExtraRounds(
  planned: Timetable,
  schedule: readonly ScheduledRound[],
  tables: number,
): Timetable {
  const extras = schedule.filter(({ id }) => !planned.has(id));
  if (extras.length === 0) return planned;
  const before = schedule.slice(0, schedule.indexOf(extras[0]!));
  const start = Math.max(...before.map(({ id }) => endOf(planned.get(id)!)));
  const all = new Map(planned);
  let end = start;
  for (const together of Object.values(groupBy(extras, ({ plan }) => plan.number))) {
    const games = sumBy(together, ({ pairings }) => pairings.length);
    const slots = slotsInOrder(games, end, tables);
    end = endOf({ slots });
    for (const { id, plan, pairings } of together) {
      all.set(id, { plan, slots: slots.splice(0, pairings.length) });
    }
  }
  const delayed = (slot: Slot | undefined): Slot | undefined =>
    slot && slot.turn >= start ? { ...slot, turn: slot.turn + end - start } : slot;
  for (const [id, { plan, slots }] of planned) all.set(id, { plan, slots: slots.map(delayed) });
  return all;
}

export function turnsIn(timetable: Timetable): number {
  return Math.max(...[...timetable.values()].map(endOf));
}

export function slotIn(
  timetable: Timetable | undefined,
  { round, board, isBye }: Pick<Pairing, 'round' | 'board' | 'isBye'>,
): Slot | undefined {
  return isBye ? undefined : timetable?.get(round)?.slots[board];
}

export const bySlot = (one: Slot, other: Slot): number =>
  one.turn - other.turn || one.table - other.table;

function endOf({ slots }: { slots: readonly (Slot | undefined)[] }): number {
  return Math.max(0, ...slots.map((slot) => (slot ? slot.turn + 1 : 0)));
}

function slotsInOrder(games: number, firstTurn: number, tables: number): Slot[] {
  return times(games, (at) => ({ turn: firstTurn + Math.floor(at / tables), table: at % tables }));
}

function newTimetable(setup: PublicSetup, latecomers: readonly Latecomer[]): Timetable {
  const { venueTables = 1 } = setup;
  const names = [...setup.entrants, ...latecomers.map(() => '')];
  const newFormat = (): Format =>
    new Schedule(names, {
      setup,
      latecomers,
      withdrawn: new Set(),
      isBeforePlay: () => false,
      isCutShort: () => false,
    }).format;
  const format = newFormat();
  if (format.pairNextRound) return roundByRound({ ...setup, entrants: names }, venueTables);

  const rehearsals = PRIORITIES.map((priority) => rehearse(newFormat(), venueTables, priority));
  const { fixtures } = sortBy(rehearsals, ['turns', 'unevenness'])[0]!;
  const timetable = new Map(
    format.rounds.map(({ id, plan, pairings }) => [
      id,
      { plan, slots: pairings.map((): Slot | undefined => undefined) },
    ]),
  );
  const league = fixtures.filter(({ game }) => timetable.get(game.round)!.plan.earnsPoints);
  const rested =
    setup.rules.longRuns === 'avoided' && league.length > 0 ? rearranged(league, venueTables) : [];
  for (const { game, ...slot } of [...fixtures, ...rested]) {
    timetable.get(game.round)!.slots[game.seeds[0]] = slot;
  }
  return timetable;
}

function rearranged(league: readonly Fixture[], tables: number): Fixture[] {
  const turns = withFairRests(
    league.map(({ game }) => game.id.entrants),
    league.map(({ turn }) => turn),
    tables,
  );
  const taken: number[] = [];
  return league.map(({ game }, index) => {
    const turn = turns[index]!;
    return { game, turn, table: (taken[turn] = (taken[turn] ?? -1) + 1) };
  });
}

/** A Swiss round is paired only when the one before it is over. */
function roundByRound(setup: PublicSetup, tables: number): Timetable {
  const { waves } = formatOf(setup).size(setup);
  return new Map(
    waves.map((games, at) => {
      const plan = numberedRound('swiss', at + 1, waves.length);
      return [
        plan.id,
        { plan, slots: slotsInOrder(games, at * Math.ceil(games / tables), tables) },
      ];
    }),
  );
}

/**
 * Plays a tournament through, filling every table that it can in every turn. Whoever wins, a game
 * waits for the same earlier games. The better seed always does, so that no play-off is needed.
 */
function rehearse(
  { rounds }: Format,
  tables: number,
  priority: Priority,
): { fixtures: Fixture[]; turns: number; unevenness: number } {
  const fixtures: Fixture[] = [];
  const lastTurns: number[] = [];
  const unplayed = rounds.flatMap(({ pairings }) => pairings.filter(({ isBye }) => !isBye));
  const waitsForTheRest = new Set(
    rounds.flatMap(({ plan, pairings }) => (plan.waitsForEarlierRounds ? pairings : [])),
  );
  let unevenness = 0;
  let turn = 0;
  const restsOf = ({ players: [one, other] }: Pairing): [number, number] => [
    turn - 1 - (lastTurns[one.entrant] ?? -2),
    turn - 1 - (lastTurns[other.entrant] ?? -2),
  ];
  const nextGame = (): Pairing | undefined => {
    const ready: Pairing[] = [];
    for (const game of unplayed) {
      if (!game.isOpen || Math.min(...restsOf(game)) < 0) continue;
      const isHeld =
        waitsForTheRest.has(game) &&
        rounds.find(({ isFinished }) => !isFinished)!.id !== game.round;
      if (!isHeld && ready.push(game) === GAMES_WEIGHED) break;
    }
    return minBy(ready, (game) => -priority(restsOf(game)));
  };

  for (; ; turn++) {
    const playing: Pairing[] = [];
    for (let game; playing.length < tables && (game = nextGame());) {
      fixtures.push({ game, turn, table: playing.length });
      playing.push(game);
      unplayed.splice(unplayed.indexOf(game), 1);
      // A long wait counts against a timetable, and so does having no rest at all.
      for (const rest of restsOf(game)) unevenness += rest === 0 ? COST_OF_NO_REST : rest ** 2;
      for (const { entrant } of game.players) lastTurns[entrant] = turn;
    }
    if (playing.length === 0) return { fixtures, turns: turn, unevenness };
    for (const game of playing) {
      game.record({ type: 'forfeit', ...game.id, winner: Math.min(...game.id.entrants) });
    }
  }
}
