import { findPattern, implies } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import {
  checkGameCount,
  checkStageCount,
  newStage,
  withGameName,
  type Programme,
  type Stage,
} from '../../engine/night/moves';
import { isSettled, plannedStage, type PlayedStage } from '../../engine/night/night-game';
import { readLabel } from '../../text/names';
import { withinList } from '../../text/numbers';
import {
  closeScreen,
  confirm,
  notify,
  patchScreen,
  run,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { plansWithout } from '../core/remembered';
import type { ScreenOf } from '../core/screens';
import { recordOf } from '../core/session';
import { readPrize } from '../night/jackpots';
import { makeMove, nightViewOf } from '../night/moves';
import { programmeChange } from '../night/record';
import type { PatternPurpose } from '../night/screens';
import { playedGames, wholeProgramme } from '../night/view';
import { choose, editDraft, settingsIn } from './drafts';
import { openPatterns, variantInContext } from './odds-context';

type Editor = ScreenOf<'programme'>;
/** A stage in the editor, with the indexes of its game and of itself, and that game's listed `stages`. */
export type ProgrammeRow = Stage & { game: number; stage: number; stages: readonly Stage[] };

/** The whole night, as it stands. */
type Plan = {
  /** The games that have begun, each with all its stages. */
  begun: Programme;
  /** The stages of the current game that are still to be won. No others of a begun game can be changed. */
  unsettled: readonly PlayedStage[];
  toCome: Programme;
};

function planOf(state: AppState, { isLive }: Editor): Plan {
  if (!isLive) {
    const toCome = settingsIn(state, 'night').programme;
    return { begun: [], unsettled: [], toCome };
  }
  const view = nightViewOf(state);
  const { game } = view;
  const whole = wholeProgramme(view);
  const count = playedGames(view).length;
  return {
    begun: whole.slice(0, count),
    unsettled: game.hasBegun ? game.stages.filter((stage) => !isSettled(stage)) : [],
    toCome: whole.slice(count),
  };
}

export function programmeRows(state: AppState, screen: Editor): ProgrammeRow[] {
  const { begun, unsettled, toCome } = planOf(state, screen);
  return rowsOfGames([unsettled.map(plannedStage), ...toCome], begun.length - 1);
}

export function rowsOfGames(games: Programme, first: number): ProgrammeRow[] {
  return games.flatMap((stages, index) =>
    stages.map((entry, stage) => ({ ...entry, game: first + index, stage, stages })),
  );
}

/** Warns of a stage that the winner of an earlier one would take on the same call. */
export function describeImplied(rows: readonly ProgrammeRow[]): string | undefined {
  for (const { game, stage, pattern, stages } of rows) {
    if (pattern.isSidePrize) continue;
    const earlier = stages.slice(0, stage).find((other) => implies(other.pattern, pattern));
    if (earlier) {
      return `Game ${game + 1}: whoever wins ${earlier.pattern.title} has ${pattern.title} already.`;
    }
  }
  return undefined;
}

export const reduceProgramme: ScreenReducer<'programme'> = (state, screen, action) => {
  const { begun, toCome } = planOf(state, screen);
  const rows = programmeRows(state, screen);
  const row = rows[screen.index]!;

  switch (action.type) {
    case 'change-pattern':
      return openPatterns(state, 'stage', row.pattern.name);
    case 'add-game':
      checkGameCount(begun.length + toCome.length + 1);
      return openPatterns(state, 'new-game', undefined);
    case 'add-stage':
      checkStageCount((begun[row.game] ?? row.stages).length + 1);
      return openPatterns(
        state,
        'new-stage',
        findPattern(row.pattern.name === 'line' ? 'two-lines' : 'blackout', variantInContext(state))
          ?.name,
      );
    case 'set-prize':
      return spliceStages(
        state,
        0,
        1,
        ...withGameName(
          [{ pattern: row.pattern, ...readPrize(action.texts, variantInContext(state)) }],
          row.gameName,
        ),
      );
    case 'name-game':
      return spliceStages(
        state,
        0,
        1,
        ...withGameName([row.stages[row.stage]!], readLabel(action.text)),
      );
    case 'remove-stage':
      return rows.length === 1 && !screen.isLive
        ? closeScreen(
            editDraft({ ...state, plans: plansWithout(state, toCome) }, 'night', {
              programme: undefined,
            }),
          )
        : spliceStages(state, 0, 1);
    case 'copy-game':
      return confirm(
        state,
        [`Give every game to come the stages and prizes of game ${row.game + 1}?`],
        {
          screen: 'programme',
          type: 'take-programme',
          programme: [
            ...begun,
            ...toCome.map(([first]) =>
              withGameName(begun[row.game] ?? row.stages, first?.gameName),
            ),
          ],
          notes: [],
        },
      );
    case 'read-file':
      return run(state, {
        type: 'read-programme',
        path: action.text,
        own: state.ownPatterns,
        spec: variantInContext(state).spec,
      });
    case 'take-programme':
      return withGames(action.notes.reduce(notify, state), action.programme.slice(begun.length), 0);
    case 'write-file':
      return run(state, {
        type: 'write-programme',
        path: action.text,
        programme: [...begun, ...toCome],
        spec: variantInContext(state).spec,
        overwrite: false,
      });
  }
};

/** Puts the pattern that was picked into the programme. */
export function placePattern(
  state: AppState,
  purpose: Exclude<PatternPurpose, 'odds'>,
  pattern: Pattern,
): AppState {
  const screen = screenNamed(state, 'programme');
  const rows = programmeRows(state, screen);
  if (purpose === 'new-game') {
    return withGames(state, [...planOf(state, screen).toCome, [newStage(pattern)]], rows.length);
  }
  const { stages, stage, gameName } = rows[screen.index]!;
  return purpose === 'stage'
    ? spliceStages(state, 0, 1, { ...stages[stage]!, pattern })
    : spliceStages(state, 1, 0, ...withGameName([newStage(pattern)], gameName));
}

/** Splices the chosen stage's game, at `offset` from that stage. The game takes its name from what is added. */
function spliceStages(
  state: AppState,
  offset: number,
  removed: number,
  ...added: Stage[]
): AppState {
  const screen = screenNamed(state, 'programme');
  const { begun, unsettled, toCome } = planOf(state, screen);
  const { game, stage, stages } = programmeRows(state, screen)[screen.index]!;
  const index = screen.index + offset;
  if (game >= begun.length) {
    const changed = withGameName(
      stages.toSpliced(stage + offset, removed, ...added),
      (added[0] ?? stages[0]!).gameName,
    );
    return withGames(state, toCome.with(game - begun.length, changed), index);
  }
  const from = nightViewOf(state).game.stages.indexOf(unsettled[stage]!) + offset;
  const edited = makeMove(state, { type: 'edit-stages', from, replaced: removed, stages: added });
  return highlighting(edited, index);
}

/** Replaces the games that have not begun. */
function withGames(state: AppState, games: Programme, index: number): AppState {
  const screen = screenNamed(state, 'programme');
  const whole = [...planOf(state, screen).begun, ...games.filter(({ length }) => length > 0)];
  if (!screen.isLive) {
    const plans = [...plansWithout(state, settingsIn(state, 'night').programme), whole];
    return highlighting(choose({ ...state, plans }, 'night', { programme: whole }), index);
  }
  return highlighting(makeMove(state, programmeChange(recordOf(state, 'night'), whole)), index);
}

function highlighting(state: AppState, index: number): AppState {
  const screen = screenNamed(state, 'programme');
  return patchScreen(state, screen, {
    index: withinList(index, programmeRows(state, screen).length),
  });
}
