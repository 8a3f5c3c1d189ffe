import { range } from 'es-toolkit';
import type { Variant } from '../engine/bingo/variant';
import type { Programme } from '../engine/night/moves';
import { type AppState, initialState, topScreen } from '../state/app-state';
import type { Speech } from '../state/app/speech';
import type { GameKind, GameRecord, RecordOf } from '../state/games/record';
import { showGame } from '../state/games/session';
import { reducer } from '../state/reducer';
import type { Action, Screen } from '../state/screens';
import { refuse } from '../text/input-error';
import type { Dialogue } from './dialogue';

/** What plain mode needs from the outside world. */
export type PlainServices = {
  dialogue: Dialogue;
  isAuto: boolean;
  /** Nothing that is said will be shown, so the moves need not be put into words. */
  isSilent: boolean;
  isAtTerminal: boolean;
  showsCards: boolean;
  /** The time between automatic calls, if one was asked for. */
  secondsPerCall: number | undefined;
  onChange: (record: GameRecord) => void;
  /** Resolves when it has finished or failed. */
  speak: (speech: Speech) => Promise<void>;
  readProgramme: (path: string, variant: Variant) => Programme;
  /** Even a wait of 0 gives a signal or a closed pipe the chance to end a long game. */
  wait: (ms: number) => Promise<void>;
};

/** Sends the reducer the actions for typed lines, as the keys do in the full screen, and says what changed. */
export class Controller<Kind extends GameKind> {
  readonly services: PlainServices;
  readonly #describeMove: (record: RecordOf<Kind>) => string[];
  #state: AppState;
  /** Resolves when the voice has said the last thing that it was given. */
  spoken: Promise<void> | undefined;

  /** `describeMove` gives the lines for a record's last move. */
  constructor(
    record: RecordOf<Kind>,
    services: PlainServices,
    describeMove: (record: RecordOf<Kind>) => string[],
  ) {
    this.services = services;
    this.#describeMove = describeMove;
    this.#state = showGame({
      ...initialState({ entropy: '' }),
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

  /** For an answer to `ask`. It says only the new moves. A refusal is thrown, and changes nothing. */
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
        : range(before.cursor + 1, record.cursor + 1);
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
