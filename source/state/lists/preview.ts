import { range, xor } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { InputError } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { counted, withinList } from '../../text/numbers';
import { type AppState, closeScreen, confirm, notify, openScreen, patchScreen } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { listOf, type NameList } from '../setup/known';
import { addNames, checkListSize } from './entrants';
import { columnsOf, isTicked, type ListTable, type Reading } from './list-table';
import { namesInTable } from './names-in-table';
import type { ListRequest } from './screens';
import { freeTitle, keepNames, keepWords } from './shelves';
import { checkEnoughWords, wordsInTable } from './words-in-table';

type Preview = ScreenOf<'list-preview'>;

export function openPreview(state: AppState, request: ListRequest, table: ListTable): AppState {
  const index = Math.max(
    0,
    table.rows.findIndex((_, row) => isTicked(table, row)),
  );
  return openScreen(state, {
    name: 'list-preview',
    ...request,
    table,
    index,
    column: table.columns[0] ?? 0,
  });
}

const readNames = memoizeWeakly((table: ListTable) => outcomeOf(() => namesInTable(table), 'name'));
const readWords = memoizeWeakly((table: ListTable) => outcomeOf(() => wordsInTable(table), 'word'));

/** What keeping the table would give as it is ticked now, or else why it cannot be kept. */
export function previewOutcome({ shelf, table }: Preview): Outcome {
  if (table.columns.length > 0) return (shelf === 'nameLists' ? readNames : readWords)(table);
  const use =
    shelf === 'nameLists'
      ? 'has the names? Go to it with ← → and press n'
      : 'goes on the cards? Go to it with ← → and press w';
  return { count: '', notes: [], problem: `Which column ${use}.` };
}

type Outcome = { count: string; notes: readonly string[]; problem?: string };

function outcomeOf(read: () => Reading<unknown>, noun: string): Outcome {
  try {
    const { items, notes } = read();
    return { count: counted(items.length, noun), notes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { count: '', notes: [], problem: error.message };
  }
}

/** The list that is open in the editor under the preview, if it has names already. */
export function listUnderPreview(state: AppState): NameList | undefined {
  const editor = state.screens.find((screen) => screen.name === 'entrants');
  return state.nameLists.find(({ name }) => name === editor?.list);
}

export function reducePreview(
  state: AppState,
  screen: Preview,
  action: ActionOf<'list-preview'>,
): AppState {
  const { table, index, column } = screen;
  const { rows, header, columns, clueColumn } = table;
  const change = (changes: Partial<ListTable>): AppState =>
    patchScreen(state, screen, { table: { ...table, ...changes } });
  const withColumns = (wanted: readonly number[]): AppState =>
    change({ columns: wanted, clueColumn: clueColumn === column ? undefined : clueColumn });
  /** Turns the row under the pointer over, and makes the others the same. */
  const toggle = (indexes: readonly number[]): AppState => {
    const leftOut = new Set(table.leftOut);
    const wasOut = leftOut.has(index) || index === header;
    for (const row of indexes) leftOut[wasOut ? 'delete' : 'add'](row);
    return change({ leftOut, header: index === header ? undefined : header });
  };

  switch (action.type) {
    case 'move-across':
      return patchScreen(state, screen, {
        column: withinList(column + action.by, columnsOf(table).length),
      });
    case 'toggle-row':
      return toggle([index]);
    case 'toggle-below':
      return toggle(range(index, rows.length));
    case 'toggle-headings': {
      const first = rows.findIndex((_, row) => !table.leftOut.has(row));
      const leftOut = new Set([...table.leftOut].filter((row) => row !== header));
      return change({ leftOut, header: header === undefined && first !== -1 ? first : undefined });
    }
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
    case 'add-to-list':
      return addNames(closeScreen(state), namesInTable(table).items);
  }
}

/** Keeps the table as a list of its own, and goes back to set-up with that chosen. */
function keep(state: AppState, screen: Preview, replaces: boolean | undefined): AppState {
  const { shelf, table, title } = screen;
  const name = replaces ? title : freeTitle(state, shelf, title || undefined);
  if (replaces === undefined && title !== '' && name !== title) {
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
    shelf === 'nameLists'
      ? keepNames(back, listOf(checkListSize(namesInTable(table).items), name))
      : keepWords(back, { name, words: checkEnoughWords(wordsInTable(table).items) });
  return notify(kept, `${previewOutcome(screen).count} kept as ${quoted(name)}.`);
}
