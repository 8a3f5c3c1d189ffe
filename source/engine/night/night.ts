import { capitalize, intersection, isEqual, isSubset, pick, range, sortBy, uniq } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted } from '../../text/numbers';
import { BingoCage } from '../bingo/bingo-cage';
import { Pack } from '../bingo/pack';
import type { CardNumbers, Variant } from '../bingo/variant';
import { variantOf, wordsOf } from '../bingo/variants/variant-of';
import { Random } from '../random';
import { type CardRanges, cardsIn, writeRanges } from './card-ranges';
import { CardsInPlay, type Survey } from './cards-in-play';
import { judgeClaim, type Verdict } from './claim';
import {
  checkGameCount,
  checkSkipping,
  checkStageCount,
  isAmendment,
  newStage,
  type NightMove,
  type Programme,
  type PublicNightSetup,
  type Stage,
} from './moves';
import { NightGame, type PlayedStage, type Winner } from './night-game';

/** A card's verdict on one of the open stages. `recorded` is a win that it has been given already. */
export type Claim = Omit<Verdict, 'outcome'> & {
  outcome: Verdict['outcome'] | 'recorded';
  stage: PlayedStage;
};

const BEST_FIRST: Claim['outcome'][] = ['win', 'late', 'recorded', 'not-yet'];

export function bestFirst<C extends Claim>(claims: readonly C[]): C[] {
  return sortBy(claims, [
    ({ outcome }) => BEST_FIRST.indexOf(outcome),
    ({ missing }) => missing.length,
  ]);
}

/** What is slow to work out for a game: the cards in play, and the order of the balls. */
type Cache = {
  deal?: { game: number; inPlay: CardRanges; cards: CardsInPlay };
  draw?: { game: number; randomSeed: string; balls: number[] };
};

/**
 * A hosted bingo night: its games, their stages and the claims. It refuses any move against the
 * rules. Only the methods that draw a ball are given the game code.
 */
export class Night {
  readonly variant: Variant;
  readonly pack: Pack | undefined;
  readonly #setup: PublicNightSetup;
  /** Shared with every copy of this night. */
  readonly #cache: Cache;
  games: NightGame[] = [];
  inPlay: CardRanges | undefined;
  holders: ReadonlyMap<number, string> = new Map();
  /** The names that winners gave. Unlike `holders`, they are not on the paper, so they last only for this night. */
  namesGiven: ReadonlyMap<number, string> = new Map();
  programme: Programme = [];
  isOver = false;

  /** Starts a night or, given an `original` with the same setup, makes a copy of it to play on. */
  constructor(setup: PublicNightSetup, original?: Night) {
    this.#setup = setup;
    this.#cache = original ? original.#cache : {};
    this.variant = variantOf(setup.variant);
    if (original) {
      Object.assign(this, original);
      this.games = original.games.with(-1, original.game.copy());
      return;
    }
    this.pack = setup.pack === undefined ? undefined : new Pack(setup.pack, wordsOf(setup.variant));
    if (this.pack && !isEqual(this.pack.variant.spec, setup.variant)) {
      refuse(`Pack ${this.pack.code} is for ${this.pack.variant.title}.`);
    }
    if (setup.skipsUnused) checkSkipping(this.variant);
    this.holders = new Map(setup.holders);
    if (setup.inPlay) this.#setInPlay(setup.inPlay);
    this.#setProgramme(setup.programme);
    this.#startGame();
  }

  /** The game in progress, or the one just finished. */
  get game(): NightGame {
    return this.games.at(-1)!;
  }

  /** The stage being played for. There is none between games. */
  get stage(): PlayedStage | undefined {
    return this.game.stage;
  }

  /** Whether each game has its own card in a player's book. */
  get hasBooks(): boolean {
    return (this.pack?.games ?? 1) > 1;
  }

  /** A player's cards in each game, which is more than one only in 90-ball. */
  get ticketsInBook(): number {
    return this.#setup.ticketsInBook ?? this.variant.cardsPerDeal;
  }

  /** The next game's stages, unless the cards have run out. Past the programme, its last patterns repeat. */
  get nextStages(): readonly Stage[] | undefined {
    const next = this.games.length + 1;
    if (next > LIMITS.games || this.pack?.covers(next) === false) return undefined;
    return (
      this.programme[next - 1] ?? this.programme.at(-1)!.map(({ pattern }) => newStage(pattern))
    );
  }

  /** Every ball that this game can call, whether it is out yet or not. */
  get ballsInGame(): readonly number[] {
    if (!this.#setup.skipsUnused) return this.variant.balls;
    return uniq([
      ...this.variant.ballsFor!(this.game.stages.flatMap(({ pattern }) => pattern.masks)),
      ...this.game.balls,
    ]);
  }

  /** Draws a ball. Nothing changes until the move is applied. */
  nextCall(randomSeed: string): NightMove {
    const { ballsInGame, variant, game } = this;
    let { draw } = this.#cache;
    if (draw?.game !== game.number || draw.randomSeed !== randomSeed) {
      const cage = new BingoCage(new Random(randomSeed), variant, game.number);
      const balls = variant.balls.map(() => cage.nextBall());
      draw = this.#cache.draw = { game: game.number, randomSeed, balls };
    }
    const ball = draw.balls.find(
      (each) => !game.balls.includes(each) && ballsInGame.includes(each),
    );
    return {
      type: 'call',
      ball: ball ?? refuse(`All the ${variant.nouns.ball}s have been called.`),
    };
  }

  isInPlay(card: number): boolean {
    return this.inPlay?.some(([first, last]) => card >= first && card <= last) ?? true;
  }

  /** A card's verdict on each open stage, the best first. A card that is not in play is refused. */
  judge(card: number): Claim[] {
    if (!this.isInPlay(card)) {
      refuse(
        `${this.#nameOfCard(card)} is not in play. The ${this.variant.nouns.card}s in play are ${writeRanges(this.inPlay!)}.`,
      );
    }
    this.game.requireStage();
    const claims = this.game.openStages.map((stage): Claim => {
      // A card that was complete when the stage opened is not late until another ball is called.
      const needsLastBall = this.#setup.lastBall && this.game.balls.length > stage.openedAfter;
      const verdict = this.#judge(card, stage, needsLastBall);
      const isRecorded = stage.winners.some((winner) => winner.card === card);
      return { ...verdict, stage, outcome: isRecorded ? 'recorded' : verdict.outcome };
    });
    return bestFirst(claims);
  }

  /** The cards in play that have an open stage's pattern, and those that need one more ball. */
  survey(): Survey {
    const pack = this.#requirePack();
    const inPlay =
      this.inPlay ?? refuse(`Say which ${this.variant.nouns.card}s are in play first.`);
    const game = pack.games === 1 ? 1 : this.game.number;
    let { deal } = this.#cache;
    if (deal?.game !== game || deal.inPlay !== inPlay) {
      const numbersOn = (card: number): CardNumbers => pack.card(card, game);
      const cards = new CardsInPlay(cardsIn(inPlay), numbersOn, this.variant.freeMask);
      deal = this.#cache.deal = { game, inPlay, cards };
    }
    this.game.requireStage();
    const patterns = this.game.openStages.map(({ pattern }) => pattern);
    return deal.cards.survey(this.game.balls, patterns);
  }

  /** What a host would do next if every winning card in play were claimed at once. */
  automaticMove(randomSeed: string): NightMove {
    const { stage, number, balls, openStages } = this.game;
    if (!stage) {
      const hasNext = this.nextStages && number < this.programme.length;
      return { type: hasNext ? 'next-game' : 'end-night' };
    }
    const paid = new Set(openStages.flatMap(({ winners }) => winners.map(({ card }) => card)));
    const card = this.pack && this.survey().complete.find((card) => !paid.has(card));
    if (card !== undefined) return { type: 'award-card', card, overruled: true };
    return paid.size > 0 || balls.length === this.ballsInGame.length
      ? { type: 'close-stage' }
      : this.nextCall(randomSeed);
  }

  apply(move: NightMove): void {
    if (this.isOver && !isAmendment(move)) refuse('The night is over.');
    const { game } = this;
    switch (move.type) {
      case 'call':
        return game.call(move.ball);
      case 'correct-call':
        if (!this.#setup.cage) refuse('Only a call typed from a real cage can be corrected.');
        game.correctCall(move.call, move.ball);
        return game.recheck((winner, stage) => this.#wonOn(winner, stage));
      case 'reveal':
        return game.reveal();
      case 'award-card':
        return this.#awardCard(move.card, move.overruled);
      case 'award-name': {
        const stage = move.stage === undefined ? game.requireStage() : game.stages[move.stage];
        const read = intersection(move.read ?? [], game.balls);
        const call = move.overruled ? game.balls.length : this.#callOfClaim(stage, read);
        return game.award(stage, { ...pick(move, ['name', 'overruled']), call, read });
      }
      case 'name-winner':
        return this.#nameWinner(move.card, move.name);
      case 'rename-winner': {
        const renamed = this.games[move.game]?.copy();
        const winners = renamed?.stages[move.stage]?.winners;
        const winner = winners?.[move.winner] ?? refuse('There is no such winner.');
        winners![move.winner] = { ...winner, name: move.name };
        this.games = this.games.with(move.game, renamed!);
        return;
      }
      case 'set-price':
        return;
      case 'close-stage':
        return game.closeStage();
      case 'next-game':
        if (game.stage) refuse('This game is not over yet.');
        return this.#startGame();
      case 'set-in-play':
        this.holders = new Map([...this.holders, ...(move.holders ?? [])]);
        return this.#setInPlay(move.inPlay);
      case 'set-programme':
        return this.#setProgramme(move.programme);
      case 'edit-programme':
        return this.#setProgramme(
          this.programme.toSpliced(move.from, move.replaced, ...move.programme),
          move.keepsGame,
        );
      case 'edit-stages':
        return game.editStages(move.from, move.replaced, move.stages);
      case 'restage':
        return game.restage(move.stages);
      case 'end-night':
        this.isOver = true;
    }
  }

  #startGame(): void {
    const stages =
      this.nextStages ?? refuse(`There are no ${this.variant.nouns.card}s for another game.`);
    this.games.push(new NightGame(this.games.length + 1, this.variant, stages));
  }

  /** The card takes every open prize whose pattern it has. */
  #awardCard(card: number, overruled: boolean): void {
    const claims = this.judge(card);
    const allowed = claims.filter(
      ({ outcome }) => outcome === 'win' || (outcome === 'late' && overruled),
    );
    if (allowed.length === 0) {
      const { outcome, completedOnCall } = claims[0]!;
      if (outcome === 'late') {
        refuse(`${this.#nameOfCard(card)} is late: it was complete on call ${completedOnCall}.`);
      }
      refuse(
        `${this.#nameOfCard(card)} ${outcome === 'recorded' ? 'has won this stage already' : 'has not won'}.`,
      );
    }
    for (const claim of allowed) {
      this.game.award(claim.stage, {
        card,
        name: this.namesGiven.get(card) ?? this.holders.get(card),
        call: claim.completedOnCall!,
        overruled: claim.outcome === 'late',
      });
    }
  }

  /** The call that a shop-bought claim counts from. Only for a jackpot can that be an earlier one. */
  #callOfClaim(stage: Stage | undefined, read: readonly number[]): number {
    return (stage?.within && this.game.completedOn(stage, read)) || this.game.balls.length;
  }

  /** Names the whole book, in the games that it has won and in those to come. */
  #nameWinner(card: number, name: string): void {
    const winners = this.games.flatMap(({ stages }) => stages.flatMap((stage) => stage.winners));
    if (!winners.some((winner) => winner.card === card)) {
      refuse(`${this.#nameOfCard(card)} has not won.`);
    }
    const size = this.ticketsInBook;
    const first = card - ((card - 1) % size);
    const book = range(first, first + size).map((each) => [each, name] as const);
    this.namesGiven = new Map([...this.namesGiven, ...book]);
    this.games = this.games.map((game) => game.withNames(this.namesGiven));
  }

  /** The call on which a winner won after a correction, if at all. A shop-bought card goes by what was read out. */
  #wonOn({ card, call, read = [] }: Winner, stage: Stage): number | null {
    if (card !== undefined) return this.#judge(card, stage, false).completedOnCall;
    return isSubset(this.game.balls, read) ? call : null;
  }

  #judge(card: number, { pattern }: Stage, needsLastBall: boolean): Verdict {
    const numbers = this.#requirePack().card(card, this.game.number);
    return judgeClaim(this.variant, numbers, pattern, this.game.balls, needsLastBall);
  }

  #nameOfCard(card: number): string {
    return `${capitalize(this.variant.nouns.card)} ${card}`;
  }

  #requirePack(): Pack {
    return (
      this.pack ??
      refuse(`This night has no pack, so its ${this.variant.nouns.card}s have no numbers.`)
    );
  }

  #setInPlay(inPlay: CardRanges): void {
    // Dealing the highest card refuses it, if a short list of words cannot make that many.
    this.#requirePack().card(Math.max(...inPlay.map(([, last]) => last)), 1);
    this.inPlay = inPlay;
  }

  /** Changes the plan for every game that has had no call yet. */
  #setProgramme(programme: Programme, keepsGame = false): void {
    checkGameCount(programme.length);
    for (const stages of programme) checkStageCount(stages.length);
    if (this.pack?.covers(programme.length) === false) {
      refuse(
        `The programme has ${programme.length} games, but the pack has ${this.variant.nouns.card}s for ${counted(this.pack.games, 'game')}.`,
      );
    }
    this.programme = programme;
    const stages = programme[this.games.length - 1];
    if (stages && !keepsGame && this.game.balls.length === 0 && this.game.stage) {
      this.games.splice(-1, 1, new NightGame(this.games.length, this.variant, stages));
    }
  }
}
