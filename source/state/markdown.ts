import { toMarkdown } from '../text/markdown';
import { progressOf, rulesOf, standingsTable, titleOf } from './games';
import type { GameRecord } from './record';

/** A game as it stands, ready to paste into a chat. */
export function markdownOf(record: GameRecord): string {
  const sections = rulesOf(record).report?.(record) ?? [
    { heading: 'Results', grid: standingsTable(record) },
  ];
  return toMarkdown(titleOf(record), progressOf(record), sections);
}
