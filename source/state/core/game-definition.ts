import type { Section } from '../../text/markdown';
import { counted } from '../../text/numbers';
import type { GameRecord } from './records';
import type { GameScreen } from './screens';

/** What the shared code needs to know about a kind of game. */
export type GameDefinition<R extends GameRecord> = {
  name: string;
  /** What its host has called it. */
  title?(record: R): string | undefined;
  /** What heads the screen, the sheet and a chat when it has no title, if not its `name`. */
  untitled?(record: R): string | undefined;
  firstScreen(record: R): GameScreen;

  /** The game's players or its pack, for the list of saves. */
  about(record: R): string;
  /** The game's progress, in a few words. */
  progress(record: R): string;
  isFinished(record: R): boolean;
  /** The game code foretells the game, so where people compete it is hidden until the end. */
  doPeopleCompete(record: R): boolean;
  /** Refuses a record that no real game could have made. */
  verify(record: R): void;
  /** Headings, and then a row for each player or each prize. */
  resultsGrid(record: R): (string | number)[][];
  /** The sections of its Markdown export, where there is more to say than that table. */
  report?(record: R): Section[];
  /** A few plain lines, to follow its title and progress in a chat. */
  chat(record: R): readonly string[];
  /** Whether autoplay pauses longer than usual on what is showing, such as a game's winners. */
  lingers?(record: R, screen: GameScreen): boolean;
  firstPace?(record: R): number | undefined;
  /** A hash of the hidden game code. Shown at the start, it proves later that the code was not changed. */
  seal?(record: R): string | undefined;

  /** Why it cannot be played with `--auto` or `--json`, in words that follow that flag. */
  whyNotAutomatic?(record: R, isUnattended: boolean): string | undefined;
};

export function aboutPlayers(names: readonly string[]): string {
  return `${counted(names.length, 'player')}: ${names.slice(0, 16).join(', ')}${names.length > 16 ? '…' : ''}`;
}
