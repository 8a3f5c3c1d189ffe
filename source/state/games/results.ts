import { toMarkdown } from '../../text/markdown';
import { closeScreen, openScreen, run, type AppState } from '../core/app-state';
import type { GameRecord } from '../core/records';
import type { ScreenOf } from '../core/screens';
import type { ResultsTask } from '../core/tasks';
import { describeSeries, seriesChat, seriesGrid, type Series } from '../formats/series';
import { definitionOf, headingOf, isFinished, progressOf, titleOf } from './games';

/** Results that can be printed or saved: a game's, or a season's. */
export type Results = GameRecord | Series;

export const isSeries = (results: Results): results is Series => 'events' in results;

/** The title that the user gave, if any. */
export const ownTitleOf = (results: Results): string | undefined =>
  isSeries(results) ? results.title : definitionOf(results).title?.(results);

export const resultsGrid = (results: Results): (string | number)[][] =>
  isSeries(results) ? seriesGrid(results) : definitionOf(results).resultsGrid(results);

/** The results as they stand, in full. */
export function markdownOf(results: Results): string {
  const sections = (!isSeries(results) && definitionOf(results).report?.(results)) || [
    { heading: 'Results', grid: resultsGrid(results) },
  ];
  return isSeries(results)
    ? toMarkdown(results.title, describeSeries(results), sections)
    : toMarkdown(titleOf(results), progressOf(results), sections);
}

/** The results in about ten lines of plain text. */
export function chatOf(results: Results): string[] {
  return isSeries(results)
    ? seriesChat(results)
    : [headingOf(results), progressOf(results), ...definitionOf(results).chat(results)];
}

type Offer = {
  title: string;
  detail: string;
  make: (state: AppState, results: Results) => AppState;
  /** Whether the game, as it stands, can make it. Without this, any can. */
  when?: (results: Results) => boolean;
};

const writing =
  (type: ResultsTask): Offer['make'] =>
  (state, results) =>
    run(state, { type, results });

const OFFERS: readonly Offer[] = [
  {
    title: 'PDF',
    detail: 'To print, or to pin up',
    make: writing('print-results'),
    when: (results) => isSeries(results) || results.kind !== 'bingo',
  },
  {
    title: 'Spreadsheet',
    detail: 'A CSV file, for Excel or Sheets',
    make: writing('write-standings'),
    when: (results) => isSeries(results) || isFinished(results),
  },
  { title: 'Text', detail: 'A Markdown file, with every result', make: writing('write-markdown') },
  {
    title: 'For a chat',
    detail: 'A few lines on screen, to copy',
    make: (state, results) => openScreen(state, { name: 'chat', lines: chatOf(results) }),
  },
];

const resultsIn = ({ screens, session }: AppState): Results =>
  screens.find((screen) => screen.name === 'series')?.series ?? session!.record;

/** The rows of the Print or save dialog. */
export function offersFor(state: AppState): Offer[] {
  return OFFERS.filter(({ when }) => when?.(resultsIn(state)) ?? true);
}

export function reduceSaveResults(state: AppState, { index }: ScreenOf<'save-results'>): AppState {
  return offersFor(state)[index]!.make(closeScreen(state), resultsIn(state));
}
