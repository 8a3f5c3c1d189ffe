import { type AppState, closeScreen, run } from '../app-state';
import type { ResultsTask } from '../app/tasks';
import type { ActionOf, ScreenOf } from '../screens';
import { isFinished } from './games';
import type { GameRecord } from './record';

type Offer = {
  title: string;
  detail: string;
  task: ResultsTask;
  /** Whether the game, as it stands, can make it. Without this, any can. */
  when?: (record: GameRecord) => boolean;
};

const OFFERS: readonly Offer[] = [
  {
    title: 'PDF',
    detail: 'To print, or to pin up',
    task: 'print-results',
    when: ({ kind }) => kind !== 'bingo',
  },
  {
    title: 'Spreadsheet',
    detail: 'A CSV file, for Excel or Sheets',
    task: 'write-standings',
    when: isFinished,
  },
  { title: 'Text', detail: 'A Markdown file, to paste or to edit', task: 'write-markdown' },
];

/** The rows of the Save results dialog. */
export function offersFor({ session }: AppState): Offer[] {
  return OFFERS.filter(({ when }) => when?.(session!.record) ?? true);
}

export function reduceSaveResults(
  state: AppState,
  _: ScreenOf<'save-results'>,
  { task }: ActionOf<'save-results'>,
): AppState {
  return run(closeScreen(state), { type: task, record: state.session!.record });
}
