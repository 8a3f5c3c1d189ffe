import { difference, isEqual, omit, uniq } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { callsOf } from '../bingo/calls';
import { fewestCalls } from '../bingo/patterns';
import type { Variant } from '../bingo/variant';
import { checkStageCount, type Stage } from './moves';

export type Winner = {
  call: number;
  card?: number;
  name?: string;
  overruled?: boolean;
  /** The called balls that were read out from a shop-bought card. */
  read?: readonly number[];
};

export type PlayedStage = Stage & {
  /** How many balls were out when the stage opened. */
  openedAfter: number;
  isClosed: boolean;
  winners: Winner[];
};

/** Whether a stage has been won or given up. */
export const isSettled = ({ isClosed, winners }: PlayedStage): boolean =>
  isClosed || winners.length > 0;

/** A stage as a programme holds it, without what has happened in it. */
export const plannedStage = (stage: PlayedStage): Stage =>
  omit(stage, ['openedAfter', 'isClosed', 'winners']);

const unplayed = (stage: Stage, openedAfter: number): PlayedStage => ({
  ...stage,
  openedAfter,
  isClosed: false,
  winners: [],
});

function renameGame(stage: Stage, name: string | undefined): void {
  if (name) stage.gameName = name;
  else delete stage.gameName;
}

/** A game of a hosted night: a draw, and the stages that are played for on it. */
export class NightGame {
  readonly number: number;
  readonly #variant: Variant;
  balls: number[] = [];
  /** The balls whose clues have had their answers. */
  revealed: number[] = [];
  stages: PlayedStage[];

  constructor(number: number, variant: Variant, stages: readonly Stage[]) {
    this.number = number;
    this.#variant = variant;
    this.stages = stages.map((stage) => unplayed(stage, 0));
  }

  copy(): NightGame {
    const stages = this.stages.map((stage) => ({ ...stage, winners: [...stage.winners] }));
    return Object.assign(new NightGame(this.number, this.#variant, []), {
      balls: [...this.balls],
      revealed: [...this.revealed],
      stages,
    });
  }

  /** Whether a ball has been called, or a stage given up. */
  get hasBegun(): boolean {
    return this.balls.length > 0 || this.stages.some(isSettled);
  }

  /** The next stage in turn, and every side prize that is still to be won. None, once the game is over. */
  get openStages(): PlayedStage[] {
    const inTurn = this.stages.find(({ isClosed, pattern }) => !isClosed && !pattern.isSidePrize);
    return this.stages.filter(
      (stage) => stage === inTurn || (!stage.isClosed && stage.pattern.isSidePrize),
    );
  }

  /** The open stage that has just been won, or else the first. */
  get stage(): PlayedStage | undefined {
    return this.openStages.find(isSettled) ?? this.openStages[0];
  }

  /** The call that completed a shop-bought card, if enough of it was read out to tell. */
  completedOn({ pattern }: Stage, read: readonly number[]): number | undefined {
    return read.length < fewestCalls(pattern, this.#variant)
      ? undefined
      : this.balls.findLastIndex((ball) => read.includes(ball)) + 1;
  }

  requireStage(): PlayedStage {
    return this.stage ?? refuse('This game is over.');
  }

  call(ball: number): void {
    if (isSettled(this.requireStage())) {
      refuse('This stage has been won. Close it before the next call.');
    }
    if (this.balls.includes(ball) || ball > this.#variant.balls.length) {
      callsOf(this.#variant, [...this.balls, ball]); // Refuses, and says why.
    }
    this.balls.push(ball);
  }

  correctCall(call: number, ball: number): void {
    if (call > this.balls.length) refuse(`There has been no call ${call} in this game.`);
    callsOf(this.#variant, [...this.balls.with(call - 1, 0), ball]);
    this.balls[call - 1] = ball;
  }

  reveal(): void {
    const ball = this.balls.at(-1);
    if (ball === undefined || !this.#variant.clueOf?.(ball) || this.revealed.includes(ball)) {
      refuse('There is no answer to give.');
    }
    this.revealed.push(ball);
  }

  award(stage: PlayedStage | undefined, winner: Winner): void {
    if (!stage || !this.openStages.includes(stage)) refuse('That prize is not being played for.');
    if (this.balls.length === 0) refuse(`No ${this.#variant.nouns.ball} has been called yet.`);
    stage.winners.push(winner);
  }

  /** Closes whatever has been won, or else gives the first open stage up. */
  closeStage(): void {
    const before = this.openStages;
    for (const stage of uniq([this.requireStage(), ...before.filter(isSettled)])) {
      stage.isClosed = true;
    }
    for (const stage of difference(this.openStages, before)) stage.openedAfter = this.balls.length;
  }

  /**
   * Splices the stages, and takes the game's name from the new ones. An open stage whose pattern has
   * not changed keeps its `openedAfter`, so a late claim stays late.
   */
  editStages(from: number, replaced: number, stages: readonly Stage[]): void {
    this.requireStage();
    if (this.stages.slice(from, from + replaced).some(isSettled)) {
      refuse('A stage that has been won or given up cannot be changed.');
    }
    const before = this.openStages;
    const fresh = stages.map((stage) => unplayed(stage, this.balls.length));
    this.stages = this.stages.toSpliced(from, replaced, ...fresh);
    checkStageCount(this.stages.length);
    if (stages[0]) for (const stage of this.stages) renameGame(stage, stages[0].gameName);
    for (const stage of difference(this.openStages, before)) {
      const same = before.find(
        ({ pattern }) =>
          isEqual(pattern.masks, stage.pattern.masks) && pattern.anyOf === stage.pattern.anyOf,
      );
      stage.openedAfter = same?.openedAfter ?? this.balls.length;
    }
  }

  /** Replaces every unsettled stage, as a move in a save of version 2 does. */
  restage(stages: readonly Stage[]): void {
    this.requireStage();
    const fresh = stages.map((stage) => unplayed(stage, this.balls.length));
    this.stages = [...this.stages.filter(isSettled), ...fresh];
    checkStageCount(this.stages.length);
  }

  /** A copy, in which the winners on these cards have their names. */
  withNames(names: ReadonlyMap<number, string>): NightGame {
    const named = this.copy();
    for (const stage of named.stages) {
      stage.winners = stage.winners.map((winner) => ({
        ...winner,
        name: names.get(winner.card ?? 0) ?? winner.name,
      }));
    }
    return named;
  }

  /** Removes each winner who no longer wins after a correction, and reopens a stage that is left with none. */
  recheck(wonOn: (winner: Winner, stage: Stage) => number | null): void {
    for (const stage of this.stages.filter(({ winners }) => winners.length > 0)) {
      stage.winners = stage.winners.flatMap((winner) => {
        const call = wonOn(winner, stage);
        return call === null ? [] : [{ ...winner, call }];
      });
      if (stage.winners.length === 0) stage.isClosed = false;
    }
  }
}
