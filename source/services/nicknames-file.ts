import { uniqBy } from 'es-toolkit';
import { NINETY } from '../engine/bingo/variants/ninety';
import { splitLines } from '../text/clean';
import { refuse, within } from '../text/input-error';
import { readLabel } from '../text/names';
import { unquoted } from './reading/table';
import { readTextFile } from './reading/text-file';

/** A number and its nickname on each line. A line without a number, such as a heading, is passed over. */
export function readNicknames(path: string): [ball: number, nickname: string][] {
  return readTextFile(path, (text) => {
    const nicknames = splitLines(text).flatMap((line, index): [number, string][] => {
      const [, number, nickname] = /^"?(\d+)"?[\s.,;:=)–—-]+(.*)$/.exec(line.trim()) ?? [];
      return number === undefined
        ? []
        : within(`line ${index + 1}`, () => [
            [NINETY.readBall(number), readLabel(unquoted(nickname!))],
          ]);
    });
    return nicknames.length > 0
      ? uniqBy(nicknames.reverse(), ([ball]) => ball)
      : refuse('It has no nicknames. Write a line such as "22, two little ducks" for each.');
  });
}
