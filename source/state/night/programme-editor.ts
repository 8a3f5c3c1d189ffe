import { findPattern, LINE, type Pattern, PATTERNS } from '../../engine/bingo/patterns';
import { checkStageCount } from '../../engine/bingo/programme-limits';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { clamp } from '../../text/numbers';
import type { Action } from '../actions';
import {
  type AppState,
  ask,
  closeScreen,
  moved,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import type { ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { programmeChange } from './record';
import { nightView, type Programme, type Stage } from './view';

type Editor = ScreenOf<'programme'>;
export type ProgrammeRow = Stage & { game: number; stage: number };

const NEW_STAGE: Stage = { pattern: LINE, prize: '' };

export function knownPatterns(state: AppState): readonly Pattern[] {
  return [...PATTERNS, ...state.ownPatterns];
}

/** During a night, the games that have had a call are fixed, and only the rest are edited. */
function split(state: AppState, screen: Editor): { played: Programme; toCome: Programme } {
  if (!screen.isLive) return { played: [], toCome: state.programme ?? [[NEW_STAGE]] };
  const { games, game, stage, programme } = nightView(recordOf(state, 'night'));
  const played = (stage && game.balls.length === 0 ? games.slice(0, -1) : games).map(({ stages }) =>
    stages.map(({ pattern, prize }) => ({ pattern, prize })),
  );
  const isUnplanned = played.length < games.length && programme.length < games.length;
  const current = game.stages.map(({ pattern, prize }) => ({ pattern, prize }));
  return { played, toCome: isUnplanned ? [current] : programme.slice(played.length) };
}

export function programmeRows(state: AppState, screen: Editor): ProgrammeRow[] {
  const { played, toCome } = split(state, screen);
  return toCome.flatMap((stages, index) =>
    stages.map((entry, stage) => ({ ...entry, game: played.length + index, stage })),
  );
}

export function reduceProgramme(state: AppState, screen: Editor, action: Action): AppState {
  const { played, toCome } = split(state, screen);
  const programme = [...played, ...toCome];
  const rows = programmeRows(state, screen);
  const row = rows[screen.index];
  const withStages = (edit: (stages: readonly Stage[]) => Stage[], index: number): AppState => {
    const edited = programme
      .with(row!.game, edit(programme[row!.game]!))
      .filter(({ length }) => length > 0);
    return withProgramme(state, screen, edited, index);
  };
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(screen.index, action.by, rows.length) });
    case 'choose':
      return openPatterns(state, row!.pattern);
    case 'use-pattern':
      return withStages(
        (stages) => stages.with(row!.stage, { pattern: action.pattern, prize: row!.prize }),
        screen.index,
      );
    case 'edit':
      return ask(
        state,
        'prize',
        `Prize for game ${row!.game + 1}, ${row!.pattern.title}`,
        row!.prize,
      );
    case 'add-game':
      return openPatterns(
        withProgramme(state, screen, [...programme, [NEW_STAGE]], rows.length),
        LINE,
      );
    case 'add-stage':
      checkStageCount(programme[row!.game]!.length + 1);
      return openPatterns(
        withStages(
          (stages) =>
            stages.toSpliced(row!.stage + 1, 0, { pattern: harderThan(row!.pattern), prize: '' }),
          screen.index + 1,
        ),
        harderThan(row!.pattern),
      );
    case 'remove':
      if (rows.length === 1 && !screen.isLive) {
        return closeScreen({ ...state, programme: undefined });
      }
      if (rows.length === 1 && played.length === 0) refuse('A programme needs at least one game.');
      return withStages(
        (stages) => stages.toSpliced(row!.stage, 1),
        clamp(screen.index, 0, rows.length - 2),
      );
    case 'open-file':
      return ask(state, 'programme-file', 'Read the programme from which file?');
    case 'programme-read':
      return withProgramme(state, screen, [...played, ...action.programme.slice(played.length)], 0);
    case 'write-file':
      return ask(state, 'new-file', 'Write the programme to which file?', 'programme.txt');
    case 'answer':
      if (action.purpose === 'new-file') {
        return run(state, {
          type: 'write-programme',
          path: action.text,
          programme,
          overwrite: false,
        });
      }
      return withStages(
        (stages) =>
          stages.with(row!.stage, { pattern: row!.pattern, prize: readLabel(action.text) }),
        screen.index,
      );
    default:
      return state;
  }
}

function harderThan({ name }: Pattern): Pattern {
  return findPattern(name === LINE.name ? 'two-lines' : 'blackout')!;
}

function withProgramme(
  state: AppState,
  screen: Editor,
  programme: Programme,
  index: number,
): AppState {
  const changed = screen.isLive
    ? makeMove(state, programmeChange(recordOf(state, 'night'), programme))
    : { ...state, programme };
  return patchScreen(changed, screen, { index });
}

function openPatterns(state: AppState, current: Pattern): AppState {
  const index = knownPatterns(state).findIndex(({ name }) => name === current.name);
  return openScreen(state, { name: 'patterns', index: Math.max(0, index) });
}

export function reducePatterns(
  state: AppState,
  screen: ScreenOf<'patterns'>,
  action: Action,
): AppState {
  const patterns = knownPatterns(state);
  const pick = (pattern: Pattern): AppState =>
    reduceProgramme(closeScreen(state), screenNamed(state, 'programme'), {
      type: 'use-pattern',
      pattern,
    });
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(screen.index, action.by, patterns.length) });
    case 'choose':
      return pick(patterns[screen.index]!);
    case 'open-file':
      return askForPatternFile(state);
    case 'use-pattern':
      return pick(action.pattern);
    default:
      return state;
  }
}

export function askForPatternFile(state: AppState): AppState {
  return ask(
    state,
    'pattern-file',
    'Which file? It has five lines of five: X for a marked spot, a dot for the rest',
  );
}
