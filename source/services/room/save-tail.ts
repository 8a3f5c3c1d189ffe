import { fstatSync, readSync } from 'node:fs';
import * as v from 'valibot';
import type { GameRecord } from '../../state/record';
import type { SavedGame } from '../../state/tasks';
import { LIMITS } from '../../text/limits';
import { readBytes, withFile } from '../read-file';
import { parseLine } from '../saves/format';
import { parseSave } from '../saves/read-save';
import { BESIDE_RECORD, RECORDS } from '../saves/schema';
import { whole } from '../saves/schemas/parts';

/** A save that another process is writing. After the first reading, only what has been added is read. */
export class SaveTail {
  readonly file: string;
  #game: SavedGame | undefined;
  #place = { inode: -1, born: 0, offset: 0 };

  constructor(file: string) {
    this.file = file;
  }

  /** The game as it now stands. It is the same object for as long as nothing has changed. */
  read(): SavedGame {
    return withFile(this.file, 'r', (file) => {
      const { ino, birthtimeMs, size } = fstatSync(file);
      const { inode, born, offset } = this.#place;
      const known =
        ino === inode && birthtimeMs === born && size >= offset ? this.#game : undefined;
      if (!known) {
        const bytes = readBytes(this.file, LIMITS.saveFileBytes);
        this.#place = {
          inode: ino,
          born: birthtimeMs,
          offset: bytes.lastIndexOf('\n') + 1 || bytes.length,
        };
        return (this.#game = parseSave(bytes.toString('utf8', 0, this.#place.offset)));
      }
      const added = Buffer.alloc(size - offset);
      readSync(file, added, 0, added.length, offset);
      const whole = added.lastIndexOf('\n') + 1;
      this.#place.offset += whole;
      return (this.#game = added
        .toString('utf8', 0, whole)
        .split('\n')
        .filter(Boolean)
        .reduce(withChange, known));
    });
  }
}

function withChange({ record }: SavedGame, line: string): SavedGame {
  const { number, move, cursor = number, ...beside } = parseLine(line) ?? {};
  const moves =
    typeof number === 'number'
      ? [
          ...record.moves.slice(0, number - 1),
          ...v.parse(RECORDS[record.kind].entries.moves, [move]),
        ]
      : record.moves;
  return {
    record: { ...record, moves, cursor: v.parse(whole(0, moves.length), cursor) } as GameRecord,
    ...v.parse(BESIDE_RECORD, beside),
  };
}
