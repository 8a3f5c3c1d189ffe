import { pick, range, xor } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { catchRefusal } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { counted, withinList } from '../../text/numbers';
import {
  ask,
  closeScreen,
  confirm,
  notify,
  openScreen,
  patchScreen,
  topScreen,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { listOf, type NameList } from '../core/remembered';
import type { ScreenOf } from '../core/screens';
import { addNames, checkListSize } from './entrants';
import {
  checkEnoughWords,
  columnsOf,
  isTicked,
  namesInRows,
  wordsInRows,
  type ListRows,
  type Reading,
} from './list-rows';
import type { ListRequest } from './screens';
import {
  freeTitle,
  keepNames,
  keepWords,
  readList,
  readTitle,
  titleQuestion,
} from './stored-lists';

type Preview = ScreenOf<'list-preview'>;

export function openPreview(state: AppState, request: ListRequest, listRows: ListRows): AppState {
  const index = Math.max(
    0,
    listRows.rows.findIndex((_, row) => isTicked(listRows, row)),
  );
  return openScreen(topScreen(state).name === 'list-preview' ? closeScreen(state) : state, {
    name: 'list-preview',
    ...request,
    listRows,
    index,
    column: listRows.columns[0] ?? 0,
  });
}

const readNames = memoizeWeakly((listRows: ListRows) =>
  outcomeOf(() => namesInRows(listRows), 'name'),
);
const readWords = memoizeWeakly((listRows: ListRows) =>
  outcomeOf(() => wordsInRows(listRows), 'word'),
);

/** What keeping the table would give as it is ticked now, or else why it cannot be kept. */
export function previewOutcome({ kind, listRows }: Preview): Outcome {
  if (listRows.columns.length > 0) return (kind === 'nameLists' ? readNames : readWords)(listRows);
  const use =
    kind === 'nameLists'
      ? 'has the names? Go to it with ← → and press n'
      : 'goes on the cards? Go to it with ← → and press w';
  return { count: '', notes: [], problem: `Which column ${use}.` };
}

type Outcome = { count: string; notes: readonly string[]; problem?: string };

function outcomeOf(read: () => Reading<unknown>, noun: string): Outcome {
  const result = catchRefusal(read, ({ message }) => message);
  return typeof result === 'string'
    ? { count: '', notes: [], problem: result }
    : { count: counted(result.items.length, noun), notes: result.notes };
}

/** The list that is open in the editor under the preview, if it has names already. */
export function listUnderPreview(state: AppState): NameList | undefined {
  const editor = state.screens.find((screen) => screen.name === 'entrants');
  return state.nameLists.find(({ name }) => name === editor?.list);
}

export const reducePreview: ScreenReducer<'list-preview'> = (state, screen, action) => {
  const { listRows, index, column } = screen;
  const { rows, header, columns, clueColumn } = listRows;
  const change = (changes: Partial<ListRows>): AppState =>
    patchScreen(state, screen, { listRows: { ...listRows, ...changes } });
  const withColumns = (wanted: readonly number[]): AppState =>
    change({ columns: wanted, clueColumn: clueColumn === column ? undefined : clueColumn });
  /** Turns the row under the pointer over, and makes the others the same. */
  const toggle = (indexes: readonly number[]): AppState => {
    const leftOut = new Set(listRows.leftOut);
    const wasOut = leftOut.has(index) || index === header;
    for (const row of indexes) leftOut[wasOut ? 'delete' : 'add'](row);
    return change({ leftOut, header: index === header ? undefined : header });
  };

  switch (action.type) {
    case 'move-across':
      return patchScreen(state, screen, {
        column: withinList(column + action.by, columnsOf(listRows).length),
      });
    case 'toggle-row':
      return toggle([index]);
    case 'toggle-below':
      return toggle(range(index, rows.length));
    case 'toggle-headings': {
      const first = rows.findIndex((_, row) => !listRows.leftOut.has(row));
      const leftOut = new Set([...listRows.leftOut].filter((row) => row !== header));
      return change({ leftOut, header: header === undefined && first !== -1 ? first : undefined });
    }
    case 'next-encoding':
      return readList(state, pick(screen, ['kind', 'title']), {
        path: listRows.file!.path,
        after: listRows.file!.encoding,
      });
    case 'use-column':
      return withColumns([column]);
    case 'add-column':
      return withColumns(xor(columns, [column]));
    case 'call-column':
      return change({
        clueColumn: clueColumn === column ? undefined : column,
        columns: columns.filter((each) => each !== column),
      });
    case 'swap-columns':
      return change({ columns: [clueColumn!], clueColumn: columns[0] });
    case 'keep-list':
      return keep(state, screen, action.replaces ?? screen.replaces);
    case 'name-list':
      return keep(
        state,
        { ...screen, title: readTitle(state, screen.kind, action.text, '') },
        false,
      );
    case 'add-to-list':
      return addNames(closeScreen(state), namesInRows(listRows).items);
  }
};

/** Keeps the table as a list of its own, and goes back to set-up with that chosen. */
function keep(state: AppState, screen: Preview, replaces: boolean | undefined): AppState {
  const { kind, listRows, title } = screen;
  if (title === '') {
    const answer = { screen: 'list-preview', type: 'name-list' } as const;
    return ask(state, { ...titleQuestion('lists', freeTitle(state, kind)), answer });
  }
  const name = replaces ? title : freeTitle(state, kind, title);
  if (replaces === undefined && name !== title) {
    const keeping = { screen: 'list-preview', type: 'keep-list' } as const;
    return confirm(
      state,
      [`There is already a list called ${quoted(title)}. Replace it?`],
      { ...keeping, replaces: true },
      { key: 'k', word: 'keep both', then: { ...keeping, replaces: false } },
    );
  }
  const back = {
    ...state,
    screens: state.screens.slice(
      0,
      state.screens.findLastIndex((each) => each.name === 'form') + 1,
    ),
  };
  const kept =
    kind === 'nameLists'
      ? keepNames(back, listOf(checkListSize(namesInRows(listRows).items), name))
      : keepWords(back, { name, words: checkEnoughWords(wordsInRows(listRows).items) });
  return notify(kept, `${previewOutcome(screen).count} kept as ${quoted(name)}.`);
}
