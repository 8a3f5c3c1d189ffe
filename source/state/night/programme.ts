import { isEqual } from 'es-toolkit';
import { isSettled } from '../../engine/bingo/night-game';
import type { Programme, Stage } from '../../engine/bingo/night-moves';
import { findPattern, implies } from '../../engine/bingo/patterns';
import { checkGameCount, checkStageCount } from '../../engine/bingo/programme-limits';
import type { Pattern } from '../../engine/bingo/variant';
import { readLabel } from '../../text/names';
import { withinList } from '../../text/numbers';
import { type AppState, ask, closeScreen, patchScreen, run, screenNamed } from '../app-state';
import { programmeChosen, variantInHand } from '../forms/night-choices';
import type { ActionOf, ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { openPatterns } from './pattern-list';
import { programmeChange } from './record';
import type { PatternPurpose } from './screens';
import { nightView } from './view';

type Editor = ScreenOf<'programme'>;
export type ProgrammeRow = Stage & { game: number; stage: number; stages: readonly Stage[] };

/** The `open` games can be edited. If the first is under way, it holds only its unsettled stages. */
type Plan = { fixed: Programme; open: Programme; isUnderWay: boolean };

const bareStages = (stages: readonly Stage[]): Stage[] =>
  stages.map(({ pattern, prize }) => ({ pattern, prize }));

function planOf(state: AppState, { isLive }: Editor): Plan {
  if (!isLive) {
    return {
      fixed: [],
      open: programmeChosen(state, screenNamed(state, 'form').values),
      isUnderWay: false,
    };
  }
  const { games, game, programme } = nightView(recordOf(state, 'night'));
  const played = games.map(({ stages }, index) => programme[index] ?? bareStages(stages));
  const current = bareStages(game.stages.filter((stage) => !isSettled(stage)));
  if (current.length === 0) {
    return { fixed: played, open: programme.slice(games.length), isUnderWay: false };
  }
  return {
    fixed: played.slice(0, -1),
    open: [current, ...programme.slice(games.length)],
    isUnderWay: game.balls.length > 0,
  };
}

export function programmeRows(state: AppState, screen: Editor): ProgrammeRow[] {
  const { fixed, open } = planOf(state, screen);
  return rowsOfGames(open, fixed.length);
}

export function rowsOfGames(games: Programme, first: number): ProgrammeRow[] {
  return games.flatMap((stages, index) =>
    stages.map((entry, stage) => ({ ...entry, game: first + index, stage, stages })),
  );
}

/** Whoever wins the earlier stage would take the later one on the same call. */
export function describeImplied(rows: readonly ProgrammeRow[]): string | undefined {
  for (const { game, stage, pattern, stages } of rows) {
    const earlier = pattern.isSidePrize
      ? undefined
      : stages.slice(0, stage).find((other) => implies(other.pattern, pattern));
    if (earlier) {
      return `Game ${game + 1}: whoever wins ${earlier.pattern.title} has ${pattern.title} already.`;
    }
  }
  return undefined;
}

export function reduceProgramme(
  state: AppState,
  screen: Editor,
  action: ActionOf<'programme'>,
): AppState {
  const { fixed, open } = planOf(state, screen);
  const rows = programmeRows(state, screen);
  const row = rows[screen.index]!;

  switch (action.type) {
    case 'highlight':
      return patchScreen(state, screen, { index: action.index });
    case 'change-pattern':
      return openPatterns(state, 'stage', row.pattern.name);
    case 'add-game':
      checkGameCount(fixed.length + open.length + 1);
      return openPatterns(state, 'new-game', undefined);
    case 'add-stage':
      checkStageCount(row.stages.length + 1);
      return openPatterns(
        state,
        'new-stage',
        findPattern(row.pattern.name === 'line' ? 'two-lines' : 'blackout', variantInHand(state))
          ?.name,
      );
    case 'ask-for-prize':
      return ask(state, {
        question: `Prize for game ${row.game + 1}, ${row.pattern.title}`,
        value: row.prize,
        answer: { screen: 'programme', type: 'set-prize' },
      });
    case 'set-prize':
      return spliceStages(state, 0, 1, { pattern: row.pattern, prize: readLabel(action.text) });
    case 'remove-stage':
      return rows.length === 1 && !screen.isLive
        ? closeScreen({ ...state, programme: undefined })
        : spliceStages(state, 0, 1);
    case 'ask-to-read-file':
      return ask(state, {
        question: 'Read the programme from which file?',
        isPath: true,
        answer: { screen: 'programme', type: 'read-file' },
      });
    case 'read-file':
      return run(state, {
        type: 'read-programme',
        path: action.text,
        spec: variantInHand(state).spec,
      });
    case 'take-programme': {
      const underWay = planOf(state, screen).isUnderWay ? open.slice(0, 1) : [];
      return withGames(
        state,
        [...underWay, ...action.programme.slice(fixed.length + underWay.length)],
        0,
      );
    }
    case 'ask-to-write-file':
      return ask(state, {
        question: 'Write the programme to which file?',
        value: 'programme.txt',
        isPath: true,
        answer: { screen: 'programme', type: 'write-file' },
      });
    case 'write-file':
      return run(state, {
        type: 'write-programme',
        path: action.text,
        programme: [...fixed, ...open],
        spec: variantInHand(state).spec,
        overwrite: false,
      });
  }
}

/** Nothing changes until the picker has answered. */
export function placePattern(
  state: AppState,
  purpose: Exclude<PatternPurpose, 'form'>,
  pattern: Pattern,
): AppState {
  const screen = screenNamed(state, 'programme');
  const rows = programmeRows(state, screen);
  if (purpose === 'new-game') {
    return withGames(state, [...planOf(state, screen).open, [{ pattern, prize: '' }]], rows.length);
  }
  return purpose === 'new-stage'
    ? spliceStages(state, 1, 0, { pattern, prize: '' })
    : spliceStages(state, 0, 1, { pattern, prize: rows[screen.index]!.prize });
}

/** `offset` counts from the chosen stage. */
function spliceStages(
  state: AppState,
  offset: number,
  removed: number,
  ...added: Stage[]
): AppState {
  const screen = screenNamed(state, 'programme');
  const { fixed, open } = planOf(state, screen);
  const { game, stage, stages } = programmeRows(state, screen)[screen.index]!;
  return withGames(
    state,
    open.with(game - fixed.length, stages.toSpliced(stage + offset, removed, ...added)),
    screen.index + offset,
  );
}

function withGames(state: AppState, games: Programme, index: number): AppState {
  const screen = screenNamed(state, 'programme');
  const { fixed, open, isUnderWay } = planOf(state, screen);
  const kept = games.filter(({ length }) => length > 0);
  const placed = patchScreen(state, screen, { index: withinList(index, kept.flat().length) });
  if (!screen.isLive) return { ...placed, programme: kept };
  return isUnderWay && !isEqual(games[0], open[0])
    ? makeMove(placed, { type: 'restage', stages: games[0]! })
    : makeMove(placed, programmeChange(recordOf(state, 'night'), [...fixed, ...kept]));
}
