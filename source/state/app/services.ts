import type { Pattern } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { OddsQuestion } from '../../engine/odds/exact';
import type { Action, SaveNews } from '../screens';
import type { NameList, WordList } from '../setup/known';
import type { Odds } from '../setup/odds';
import type { Speech } from './speech';
import type { SavedGame, Task } from './tasks';

/** Everything that the screens need from the outside world. */
export type Services = {
  perform: (task: Task, onProgress: (share: number) => void) => Promise<Action>;
  save: (id: string, game: SavedGame, onNews: (news: SaveNews) => void) => void;
  rememberNameLists: (lists: readonly NameList[]) => string | undefined;
  rememberWordLists: (lists: readonly WordList[]) => string | undefined;
  rememberProgramme: (programme: Programme | undefined) => string | undefined;
  rememberPatterns: (patterns: readonly Pattern[]) => string | undefined;
  /** Reports whether another terminal is showing the game to the room. Returns a function that stops it. */
  followWatchers: (onChange: (isWatched: boolean) => void) => () => void;
  /** Resolves when it has finished or failed. With nothing to say, it falls silent. */
  speak: (speech: Speech | undefined, onSilence: (reason: string) => void) => Promise<void>;
  /** Resolves to nothing if it is called off. */
  workOutOdds: (question: OddsQuestion, signal: AbortSignal) => Promise<Odds | undefined>;
};
