import type { Programme } from '../engine/bingo/night-moves';
import type { Pattern } from '../engine/bingo/patterns';
import type { Entrant } from './app-state';
import type { Odds } from './odds';
import type { Action, SaveNews } from './screens';
import type { SavedGame, Task } from './tasks';

/** Everything that the screens need from the outside world. */
export type Services = {
  perform: (task: Task, onProgress: (share: number) => void) => Promise<Action>;
  save: (id: string, game: SavedGame, onNews: (news: SaveNews) => void) => void;
  rememberEntrants: (entrants: readonly Entrant[]) => string | undefined;
  rememberProgramme: (programme: Programme | undefined) => string | undefined;
  speak: (words: string, onSilence: (reason: string) => void) => void;
  /** Resolves to nothing if it is called off. */
  workOutOdds: (pattern: Pattern, cards: number, signal: AbortSignal) => Promise<Odds | undefined>;
};
