import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SaveTail } from '../../../source/services/room/save-tail';
import { writeChanges, writeSave } from '../../../source/services/storage/saves/format';
import { Journal } from '../../../source/services/storage/saves/journal';
import { loadSave } from '../../../source/services/storage/saves/read-save';
import { withMove } from '../../../source/state/core/history';
import { scratchFolder } from '../../support/folders';
import { aNight } from '../../support/nights';

const called = (record, ball) => withMove(record, { type: 'call', ball });

test('a move that the room reads half written is shown once the rest arrives', () => {
  const file = join(scratchFolder(), 'night.json');
  const before = called(aNight(), 7);
  const after = called(before, 8);
  writeFileSync(file, writeSave({ record: before }, new Date()));
  const tail = new SaveTail(file);
  tail.read();

  const line = writeChanges({ record: after }, 1, new Date());
  appendFileSync(file, line.slice(0, 20));
  expect(tail.read().record.moves).toEqual(before.moves);
  appendFileSync(file, line.slice(20));
  expect(tail.read().record.moves).toEqual(after.moves);
});

test('a save that is overwritten in place by a longer game is read afresh', () => {
  const file = join(scratchFolder(), 'night.json');
  writeFileSync(file, writeSave({ record: called(aNight(), 7) }, new Date()));
  const tail = new SaveTail(file);
  tail.read();
  const other = [1, 2, 3, 4].reduce(called, aNight());
  writeFileSync(file, writeSave({ record: other }, new Date()));
  expect(tail.read().record.moves).toEqual(other.moves);
});

test('moves that a record has dropped are gone from its save, and cannot be redone', () => {
  const file = join(scratchFolder(), 'night.json');
  const journal = new Journal(file);
  const shorter = called(aNight(), 7);
  journal.write({ record: called(shorter, 8) });
  journal.write({ record: shorter });
  expect(loadSave(file).record.moves).toEqual(shorter.moves);
});
