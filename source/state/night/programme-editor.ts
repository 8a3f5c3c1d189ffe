import { findPattern, LINE, type Pattern, PATTERNS } from '../../engine/bingo/patterns';
import { checkStageCount } from '../../engine/bingo/programme-limits';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { withinList } from '../../text/numbers';
import {
  type AppState,
  ask,
  closeScreen,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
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

export function reduceProgramme(
  state: AppState,
  screen: Editor,
  action: ActionOf<'programme'>,
): AppState {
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
    case 'highlight':
      return patchScreen(state, screen, { index: action.index });
    case 'change-pattern':
      return openPatterns(state, row!.pattern);
    case 'ask-for-prize':
      return ask(state, {
        question: `Prize for game ${row!.game + 1}, ${row!.pattern.title}`,
        value: row!.prize,
        answer: { screen: 'programme', type: 'set-prize' },
      });
    case 'set-prize':
      return withStage(state, { prize: readLabel(action.text) });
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
    case 'remove-stage':
      if (rows.length === 1 && !screen.isLive) {
        return closeScreen({ ...state, programme: undefined });
      }
      if (rows.length === 1 && played.length === 0) refuse('A programme needs at least one game.');
      return withStages(
        (stages) => stages.toSpliced(row!.stage, 1),
        withinList(screen.index, rows.length - 1),
      );
    case 'ask-to-read-file':
      return ask(state, {
        question: 'Read the programme from which file?',
        isPath: true,
        answer: { screen: 'programme', type: 'read-file' },
      });
    case 'read-file':
      return run(state, { type: 'read-programme', path: action.text });
    case 'take-programme':
      return withProgramme(state, screen, [...played, ...action.programme.slice(played.length)], 0);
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
        programme,
        overwrite: false,
      });
  }
}

function withStage(state: AppState, change: Partial<Stage>): AppState {
  const screen = screenNamed(state, 'programme');
  const { played, toCome } = split(state, screen);
  const programme = [...played, ...toCome];
  const { game, stage, pattern, prize } = programmeRows(state, screen)[screen.index]!;
  return withProgramme(
    state,
    screen,
    programme.with(game, programme[game]!.with(stage, { pattern, prize, ...change })),
    screen.index,
  );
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
  action: ActionOf<'patterns'>,
): AppState {
  switch (action.type) {
    case 'highlight':
      return patchScreen(state, screen, { index: action.index });
    case 'pick-pattern':
      return withStage(closeScreen(state), { pattern: knownPatterns(state)[screen.index]! });
    case 'ask-for-file':
      return askForPatternFile(state, 'patterns');
    case 'read-pattern':
      return run(state, { type: 'read-pattern', path: action.text, screen: 'patterns' });
    case 'use-pattern':
      return withStage(closeScreen(withOwnPattern(state, action.pattern)), {
        pattern: action.pattern,
      });
  }
}

export function withOwnPattern(state: AppState, pattern: Pattern): AppState {
  return {
    ...state,
    ownPatterns: [...state.ownPatterns.filter(({ name }) => name !== pattern.name), pattern],
  };
}

export function askForPatternFile(state: AppState, screen: 'form' | 'patterns'): AppState {
  const question = 'Which file? It has five lines of five: X for a marked spot, a dot for the rest';
  return ask(state, { question, isPath: true, answer: { screen, type: 'read-pattern' } });
}
