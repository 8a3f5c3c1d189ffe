import { BALL_COUNT, ballName } from '../../engine/bingo/balls';
import type { NightMove } from '../../engine/bingo/night-moves';
import { withMove } from '../../state/history';
import { nightFor, type NightRecord } from '../../state/night/record';
import { spokenCall } from '../../state/night/reducer';
import { describeWinner, nightView, type NightView } from '../../state/night/view';
import type { Dialogue } from '../dialogue';
import { describeSituation } from './lines';

export type HostServices = {
  onChange: (record: NightRecord) => void;
  speak: (words: string) => void;
  readProgramme: (path: string) => NightRecord['setup']['programme'];
};

/** A night that is being run by typed lines. */
export class Host {
  readonly say: Dialogue['say'];
  readonly services: HostServices;
  #record: NightRecord;

  constructor(record: NightRecord, say: Dialogue['say'], services: HostServices) {
    this.#record = record;
    this.say = say;
    this.services = services;
  }

  get record(): NightRecord {
    return this.#record;
  }

  get view(): NightView {
    return nightView(this.#record);
  }

  /** The engine refuses a move that is against the rules. */
  make(move: NightMove): void {
    nightFor(this.#record).apply(move);
    this.goTo(withMove(this.#record, move));
    this.tell(move);
  }

  tell(move: NightMove): void {
    if (move.type === 'close-stage' || move.type === 'next-game')
      this.say(describeSituation(this.view));
    if (move.type === 'award-card' || move.type === 'award-name') {
      const { pattern, winners } = this.view.stage!;
      this.say(
        `${pattern.title} is ${winners.length > 1 ? 'also ' : ''}won by ${describeWinner(winners.at(-1)!)}. Type close when every claim is in.`,
      );
    }
    if (move.type !== 'call') return;
    this.say(`${ballName(move.ball)}, call ${this.view.game.balls.length} of ${BALL_COUNT}`);
    if (this.#record.setup.voice) this.services.speak(spokenCall(move.ball));
  }

  goTo(record: NightRecord): void {
    this.#record = record;
    this.services.onChange(record);
  }
}
