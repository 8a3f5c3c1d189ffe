import { range } from 'es-toolkit';
import type { Variant } from '../engine/bingo/variant';
import type { Programme } from '../engine/night/moves';
import { initialState, topScreen, type AppState } from '../state/core/app-state';
import { movesMade } from '../state/core/history';
import type { GameKind, GameRecord, RecordOf } from '../state/core/records';
import type { PrintedPack } from '../state/core/remembered';
import type { Action, Screen } from '../state/core/screens';
import type { Speech } from '../state/core/tasks';
import { showGame } from '../state/games/start';
import { reducer } from '../state/reducer';
import { refuse } from '../text/input-error';
import type { Dialogue } from './dialogue';

/** What plain mode needs from the outside world. */
export type PlainServices = {
  dialogue: Dialogue;
  isAuto: boolean;
  /** Whether nothing that is said will be shown, so that the moves need not be put into words. */
  isSilent: boolean;
  isAtTerminal: boolean;
  showsCards: boolean;
  /** The time between automatic calls, if one was asked for. */
  secondsPerCall: number | undefined;
  onChange: (record: GameRecord) => void;
  /** Resolves when it has finished or failed. */
  speak: (speech: Speech) => Promise<void>;
  packs: () => readonly PrintedPack[];
  readProgramme: (path: string, variant: Variant) => Programme;
  /** Waits. Even a wait of 0 gives a signal or a closed pipe the chance to end a long game. */
  wait: (ms: number) => Promise<void>;
};

/** Sends the reducer the actions for typed lines, as the keys do in the full screen, and says what changed. */
export class Controller<Kind extends GameKind> {
  readonly services: PlainServices;
  readonly #describeMove: (record: RecordOf<Kind>) => string[];
  #state: AppState;
  /** Resolves when the voice has said the last thing that it was given. */
  spoken: Promise<void> | undefined;

  /** Opens a record. `describeMove` gives the lines for a record's last move. */
  constructor(
    record: RecordOf<Kind>,
    services: PlainServices,
    describeMove: (record: RecordOf<Kind>) => string[],
  ) {
    this.services = services;
    this.#describeMove = describeMove;
    this.#state = showGame({
      ...initialState({ entropy: '', packs: services.packs() }),
      session: { id: '', record, isReplay: false },
    });
  }

  get record(): RecordOf<Kind> {
    return this.#state.session!.record as RecordOf<Kind>;
  }

  get state(): AppState {
    return this.#state;
  }

  /** The screen or dialog that the full screen would have on top. */
  get screen(): Screen {
    return topScreen(this.#state);
  }

  /** The reducer's question, if it is waiting for a yes or a no. */
  get question(): readonly string[] | undefined {
    return this.screen.name === 'confirm' ? this.screen.lines : undefined;
  }

  answer(isYes: boolean): void {
    this.dispatch(isYes ? { screen: 'confirm', type: 'agree' } : { type: 'go-back' });
  }

  /** Says the new moves, and then the reducer's notice or refusal. Returns whether the game changed. */
  dispatch(action: Action): boolean {
    const next = reduced(this.#state, action);
    return this.#moveTo(next, next.notice ? [next.notice.text] : []);
  }

  /** Carries out an answer to `ask`, and says only the new moves. A refusal is thrown, and changes nothing. */
  attempt(...actions: Action[]): void {
    const next = actions.reduce((state, action) => {
      const after = reduced(state, action);
      return after.notice?.tone === 'warning' ? refuse(after.notice.text) : after;
    }, this.#state);
    this.#moveTo(next, []);
  }

  /** Leaves whatever was half done, as Esc does. */
  closeDialogs(): void {
    this.#state = showGame(this.#state);
  }

  #moveTo(next: AppState, notices: readonly string[]): boolean {
    const before = this.record;
    this.#state = next;
    const { record } = this;
    if (record !== before) this.services.onChange(record);
    const newMoves =
      record.moves === before.moves || this.services.isSilent
        ? []
        : range(Math.min(before.cursor + 1, record.cursor), record.cursor + 1);
    this.services.dialogue.say(
      ...newMoves.flatMap((cursor) => this.#describeMove({ ...record, cursor })),
      ...notices,
    );
    if (next.speech) this.spoken = this.services.speak(next.speech);
    return record !== before;
  }
}

function reduced(state: AppState, action: Action): AppState {
  return reducer({ ...state, notice: undefined, speech: undefined }, action);
}

/**
 * Gives a function that adds a move to the record and reports the result. Its records share one growing
 * list, since copying that for each of a session's 75,000 moves would be slow.
 */
export function recorder<R extends GameRecord>(
  start: R,
  onChange: (record: R) => void,
): (move: R['moves'][number]) => R {
  const moves = [...movesMade<R['moves'][number]>(start)];
  return (move) => {
    const record = { ...start, moves, cursor: moves.push(move) };
    onChange(record);
    return record;
  };
}
