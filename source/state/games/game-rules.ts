import type { Section } from '../../text/markdown';
import { counted } from '../../text/numbers';
import type { ScreenOf } from '../screens';
import type { GameRecord } from './record';

/** What the shared code needs to know about a kind of game. */
export type GameRules<R extends GameRecord> = {
  name: string;
  /** What its host has called it. */
  title?(record: R): string | undefined;
  firstScreen: ScreenOf<R['kind']>;

  /** What tells one game from another of its kind. */
  about(record: R): string;
  /** Where it stands, in a few words. */
  progress(record: R): string;
  isFinished(record: R): boolean;
  /** The game code foretells the game, so where people compete it is hidden until the end. */
  doPeopleCompete(record: R): boolean;
  /** Refuses a record that no real game could have made. */
  verify(record: R): void;
  /** Headings, and then a row for each player or each prize. */
  table(record: R): (string | number)[][];
  /** For sharing, where there is more to say than that table. */
  report?(record: R): Section[];
  /** Whether autoplay stays a while on what is showing. */
  lingers?(record: R, screen: ScreenOf<R['kind']>): boolean;
  firstPace?(record: R): number | undefined;
  /** What commits the game to its hidden code. */
  seal?(record: R): string | undefined;
  whyNoUndo?(record: R): string | undefined;
  /** Why it cannot play itself, to follow the name of the flag. */
  whyNotAutomatic?(record: R, isUnattended: boolean): string | undefined;
};

export function aboutPlayers(names: readonly string[]): string {
  return `${counted(names.length, 'player')}: ${names.slice(0, 16).join(', ')}${names.length > 16 ? '…' : ''}`;
}
