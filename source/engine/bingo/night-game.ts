import { refuse } from '../../text/input-error';
import { callsOf } from './balls';
import type { Stage } from './night-moves';

export type Winner = { call: number } & (
  | { card: number; overruled: boolean; name?: never }
  | { name: string; card?: never; overruled?: never }
);

export type PlayedStage = Stage & {
  /** How many balls were out when the stage opened. */
  openedAfter: number;
  isClosed: boolean;
  winners: Winner[];
};

/** One game of a hosted night: a draw, and the stages that are played for on it. */
export class NightGame {
  readonly number: number;
  readonly balls: number[] = [];
  readonly stages: PlayedStage[];

  constructor(number: number, stages: readonly Stage[]) {
    this.number = number;
    this.stages = stages.map((stage) => ({
      ...stage,
      openedAfter: 0,
      isClosed: false,
      winners: [],
    }));
  }

  copy(): NightGame {
    const copy = new NightGame(this.number, []);
    copy.balls.push(...this.balls);
    copy.stages.push(...this.stages.map((stage) => ({ ...stage, winners: [...stage.winners] })));
    return copy;
  }

  /** The stage being played for, or nothing once the game is over. */
  get stage(): PlayedStage | undefined {
    return this.stages.find((stage) => !stage.isClosed);
  }

  openStage(): PlayedStage {
    return this.stage ?? refuse('This game is over.');
  }

  /** Adds a ball to the draw. A repeat is refused, and so is a call while a prize waits to be closed. */
  call(ball: number): void {
    if (this.openStage().winners.length > 0) {
      refuse('This stage has been won. Close it before the next call.');
    }
    if (this.balls.includes(ball)) callsOf([...this.balls, ball]);
    this.balls.push(ball);
  }

  correctCall(call: number, ball: number): void {
    if (call > this.balls.length) refuse(`There has been no call ${call} in this game.`);
    callsOf([...this.balls.with(call - 1, 0), ball]);
    this.balls[call - 1] = ball;
  }

  award(winner: Winner): void {
    const { winners } = this.openStage();
    if (this.balls.length === 0) refuse('No ball has been called yet.');
    if (winner.card !== undefined && winners.some(({ card }) => card === winner.card)) {
      refuse(`Card ${winner.card} has won this stage already.`);
    }
    winners.push(winner);
  }

  /** Closes the open stage, which opens the next or ends the game. */
  closeStage(): void {
    this.openStage().isClosed = true;
    if (this.stage) this.stage.openedAfter = this.balls.length;
  }

  /**
   * Checks the winning cards again. One that no longer wins is struck off, and a stage that loses
   * its last winner is played for again.
   */
  recheck(completedOn: (card: number, stage: Stage) => number | null): void {
    for (const stage of this.stages.filter(({ winners }) => winners.length > 0)) {
      stage.winners = stage.winners.flatMap((winner) => {
        const call = winner.card === undefined ? winner.call : completedOn(winner.card, stage);
        return call === null ? [] : [{ ...winner, call }];
      });
      if (stage.winners.length === 0) stage.isClosed = false;
    }
  }
}
