import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { expect } from 'vitest';
import { writeSave } from '../../source/services/storage/saves/format';
import type { TournamentRecord } from '../../source/state/formats/record';
import { newMachine } from './cli';

/** The text of a tournament's PDF. */
export async function printed(record: TournamentRecord) {
  const { home, run } = newMachine();
  writeFileSync(join(home, 'game.json'), writeSave({ record }, new Date(0)));
  expect(run('export game.json --out sheet.pdf').status).toBe(0);
  const { text } = await extractText(new Uint8Array(readFileSync(join(home, 'sheet.pdf'))));
  return text.join('\n');
}
