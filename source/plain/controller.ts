import { range } from 'es-toolkit';
import type { Variant } from '../engine/bingo/variant';
import type { Programme } from '../engine/night/moves';
import { type AppState, initialState, topScreen } from '../state/app-state';
import type { Speech } from '../state/app/speech';
import type { GameKind, GameRecord, RecordOf } from '../state/games/record';
import { showGame } from '../state/games/session';
import { reducer } from '../state/reducer';
import type { Action } from '../state/screens';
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
  /** Even no time at all lets a signal or a closed pipe end a long game. */
  wait: (ms: number) => Promise<void>;
};

/** Drives the reducer for typed lines as the keys do for the full screen, and says what changed. */
export class Controller<Kind extends GameKind> {
  readonly services: PlainServices;
  readonly #tell: (record: RecordOf<Kind>) => string[];
  #state: AppState;
  /** Resolves when the voice has said the last thing that it was given. */
  spoken: Promise<void> | undefined;

  /** `tell` gives the lines for a record's last move. */
  constructor(
    record: RecordOf<Kind>,
    services: PlainServices,
    tell: (record: RecordOf<Kind>) => string[],
  ) {
    this.services = services;
    this.#tell = tell;
    this.#state = showGame({
      ...initialState({ entropy: '' }),
      session: { id: '', record, isReplay: false },
    });
  }

  get record(): RecordOf<Kind> {
    return this.#state.session!.record as RecordOf<Kind>;
  }

  /** The reducer's question, if it is waiting for a yes or a no. */
  get question(): readonly string[] | undefined {
    const screen = topScreen(this.#state);
    return screen.name === 'confirm' ? screen.lines : undefined;
  }

  answer(isYes: boolean): void {
    this.dispatch(isYes ? { screen: 'confirm', type: 'agree' } : { type: 'go-back' });
  }

  /** Returns whether the game changed. */
  dispatch(action: Action): boolean {
    const before = this.record;
    this.#state = reducer({ ...this.#state, notice: undefined, speech: undefined }, action);
    const { record } = this;
    const { notice, speech } = this.#state;
    if (record !== before) this.services.onChange(record);
    const newMoves =
      record.moves === before.moves || this.services.isSilent
        ? []
        : range(before.cursor + 1, record.cursor + 1);
    this.services.dialogue.say(
      ...newMoves.flatMap((cursor) => this.#tell({ ...record, cursor })),
      ...(notice ? [notice.text] : []),
    );
    if (speech) this.spoken = this.services.speak(speech);
    return record !== before;
  }
}
