import type { Odds } from '../../engine/odds/distribution';
import type { OddsQuestion } from '../../engine/odds/exact';
import type { Remembered } from '../core/remembered';
import type { Action, SaveNews } from '../core/screens';
import type { SavedGame, Speech, Task } from '../core/tasks';

/** Everything that the screens need from the outside world. */
export type Services = {
  perform: (task: Task, onProgress: (share: number) => void) => Promise<Action>;
  save: (id: string, game: SavedGame, onNews: (news: SaveNews) => void) => void;
  /** Stores the changes since `before`. Unless that fails, `remembered` is what there is now, with other windows' changes. */
  remember: (
    before: Remembered,
    after: Remembered,
  ) => { remembered: Remembered | undefined; notes: string[] };
  /** Reports whether another terminal is showing the game to the room. Returns a function that stops it. */
  followWatchers: (onChange: (isWatched: boolean) => void) => () => void;
  /** Resolves when it has finished or failed. With nothing to say, it falls silent. */
  speak: (speech: Speech | undefined, onSilence: (reason: string) => void) => Promise<void>;
  /** Resolves to nothing if it is called off. */
  workOutOdds: (question: OddsQuestion, signal: AbortSignal) => Promise<Odds | undefined>;
};
