import { type AppState, closeScreen, openScreen, run } from '../app-state';
import type { ResultsTask } from '../app/tasks';
import type { ScreenOf } from '../screens';
import { chatOf, isFinished } from './games';
import type { GameRecord } from './record';

type Offer = {
  title: string;
  detail: string;
  make: (state: AppState, record: GameRecord) => AppState;
  /** Whether the game, as it stands, can make it. Without this, any can. */
  when?: (record: GameRecord) => boolean;
};

const writing =
  (type: ResultsTask): Offer['make'] =>
  (state, record) =>
    run(state, { type, record });

const OFFERS: readonly Offer[] = [
  {
    title: 'PDF',
    detail: 'To print, or to pin up',
    make: writing('print-results'),
    when: ({ kind }) => kind !== 'bingo',
  },
  {
    title: 'Spreadsheet',
    detail: 'A CSV file, for Excel or Sheets',
    make: writing('write-standings'),
    when: isFinished,
  },
  { title: 'Text', detail: 'A Markdown file, with every result', make: writing('write-markdown') },
  {
    title: 'For a chat',
    detail: 'A few lines on screen, to copy',
    make: (state, record) => openScreen(state, { name: 'chat', lines: chatOf(record) }),
  },
];

/** The rows of the Save results dialog. */
export function offersFor({ session }: AppState): Offer[] {
  return OFFERS.filter(({ when }) => when?.(session!.record) ?? true);
}

export function reduceSaveResults(state: AppState, { index }: ScreenOf<'save-results'>): AppState {
  return offersFor(state)[index]!.make(closeScreen(state), state.session!.record);
}
