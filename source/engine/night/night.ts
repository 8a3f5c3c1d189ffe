import { intersection, isEqual, isSubset, sortBy, uniq } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted } from '../../text/numbers';
import { BingoCage } from '../bingo/bingo-cage';
import { Pack } from '../bingo/pack';
import type { Variant } from '../bingo/variant';
import { variantOf, wordsOf } from '../bingo/variants/variant-of';
import { Random } from '../random';
import { type CardRanges, cardsIn, writeRanges } from './card-ranges';
import { CardsInPlay, type Survey } from './cards-in-play';
import { judgeClaim, type Verdict } from './claim';
import {
  checkGameCount,
  checkSkipping,
  checkStageCount,
  type NightMove,
  type NightSetup,
  type Programme,
  type Stage,
} from './moves';
import { NightGame, type PlayedStage, type Winner } from './night-game';

/** A verdict on one of the open stages. */
export type Claim = Omit<Verdict, 'outcome'> & {
  outcome: Verdict['outcome'] | 'recorded';
  stage: PlayedStage;
};

const BEST_FIRST: Claim['outcome'][] = ['win', 'late', 'recorded', 'not-yet'];

/** A hosted bingo night: its games, their stages and the claims. It refuses any move against the rules. */
export class Night {
  readonly variant: Variant;
  readonly pack: Pack | undefined;
  readonly #setup: NightSetup;
  games: NightGame[] = [];
  inPlay: CardRanges | undefined;
  holders: ReadonlyMap<number, string> = new Map();
  programme: Programme = [];
  isOver = false;
  /** Dealing thousands of cards is slow, so every fork of a night shares the latest deal, and the latest draw. */
  #deal: {
    latest?: { game: number; inPlay: CardRanges; cards: CardsInPlay };
    draw?: { game: number; balls: number[] };
  } = {};

  /** With an `origin` of the same setup, it carries on from there and leaves that as it is. */
  constructor(setup: NightSetup, origin?: Night) {
    this.#setup = setup;
    this.variant = variantOf(setup.variant);
    if (origin) {
      Object.assign(this, origin);
      this.#deal = origin.#deal;
      this.games = origin.games.with(-1, origin.game.copy());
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
    this.games.push(new NightGame(1, this.variant, this.programme[0]!));
  }

  /** The game in progress, or the one just finished. */
  get game(): NightGame {
    return this.games.at(-1)!;
  }

  /** The next game's stages, unless the cards have run out. Past the programme, its last patterns repeat. */
  get nextStages(): readonly Stage[] | undefined {
    const next = this.games.length + 1;
    if (next > LIMITS.games || this.pack?.covers(next) === false) return undefined;
    return (
      this.programme[next - 1] ?? this.programme.at(-1)!.map((stage) => ({ ...stage, prize: '' }))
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

  nextCall(): NightMove {
    const { number, balls } = this.game;
    if (this.#deal.draw?.game !== number) {
      const cage = new BingoCage(new Random(this.#setup.randomSeed), this.variant);
      cage.newGame(number);
      this.#deal.draw = { game: number, balls: this.variant.balls.map(() => cage.nextBall()) };
    }
    const { ballsInGame, variant } = this;
    const ball =
      this.#deal.draw.balls.find((each) => !balls.includes(each) && ballsInGame.includes(each)) ??
      refuse(`All the ${variant.nouns.ball}s have been called.`);
    return { type: 'call', ball };
  }

  isInPlay(card: number): boolean {
    return this.inPlay?.some(([first, last]) => card >= first && card <= last) ?? true;
  }

  /** A card's verdict on each open stage, the best first. A card that is not in play is refused. */
  judge(card: number): Claim[] {
    if (!this.isInPlay(card)) {
      refuse(`Card ${card} is not in play. The cards in play are ${writeRanges(this.inPlay!)}.`);
    }
    this.game.requireStage();
    const claims = this.game.openStages.map((stage): Claim => {
      const verdict = this.#judge(
        card,
        stage,
        this.#setup.lastBall && this.game.balls.length > stage.openedAfter,
      );
      return {
        ...verdict,
        stage,
        outcome: stage.winners.some((winner) => winner.card === card)
          ? 'recorded'
          : verdict.outcome,
      };
    });
    return sortBy(claims, [
      ({ outcome }) => BEST_FIRST.indexOf(outcome),
      ({ missing }) => missing.length,
    ]);
  }

  /** The cards in play that have an open stage's pattern, and those that need one more ball. */
  survey(): Survey {
    const pack = this.#requirePack();
    const inPlay = this.inPlay ?? refuse('Say which cards are in play first.');
    const game = pack.games === 1 ? 1 : this.game.number;
    if (this.#deal.latest?.game !== game || this.#deal.latest.inPlay !== inPlay) {
      this.#deal.latest = {
        game,
        inPlay,
        cards: new CardsInPlay(
          cardsIn(inPlay),
          (card) => pack.card(card, game),
          this.variant.freeMask,
        ),
      };
    }
    this.game.requireStage();
    return this.#deal.latest.cards.survey(
      this.game.balls,
      this.game.openStages.map(({ pattern }) => pattern),
    );
  }

  /** What a host would do next if every winning card in play were claimed at once. */
  automaticMove(): NightMove {
    const { stage, number, balls, openStages } = this.game;
    if (!stage) {
      return {
        type: this.nextStages && number < this.programme.length ? 'next-game' : 'end-night',
      };
    }
    const paid = new Set(openStages.flatMap(({ winners }) => winners.map(({ card }) => card)));
    const card = this.pack && this.survey().complete.find((card) => !paid.has(card));
    if (card !== undefined) return { type: 'award-card', card, overruled: true };
    return paid.size > 0 || balls.length === this.ballsInGame.length
      ? { type: 'close-stage' }
      : this.nextCall();
  }

  apply(move: NightMove): void {
    if (this.isOver) refuse('The night is over.');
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
      case 'award-name':
        return game.award(
          move.stage === undefined ? game.requireStage() : game.stages[move.stage],
          {
            name: move.name,
            call: game.balls.length,
            read: intersection(move.read ?? [], game.balls),
          },
        );
      case 'close-stage':
        return game.closeStage();
      case 'next-game':
        if (game.stage) refuse('This game is not over yet.');
        this.games.push(
          new NightGame(
            game.number + 1,
            this.variant,
            this.nextStages ?? refuse('There are no cards for another game.'),
          ),
        );
        return;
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
        game.requireStage();
        game.editStages(move.from, move.replaced, move.stages);
        return checkStageCount(game.stages.length);
      case 'restage':
        game.requireStage();
        game.restage(move.stages);
        return checkStageCount(game.stages.length);
      case 'end-night':
        this.isOver = true;
    }
  }

  /** The card takes every open prize that it has. */
  #awardCard(card: number, overruled: boolean): void {
    const claims = this.judge(card);
    const allowed = claims.filter(
      ({ outcome }) => outcome === 'win' || (outcome === 'late' && overruled),
    );
    const { outcome, completedOnCall } = claims[0]!;
    if (allowed.length === 0) {
      refuse(
        `Card ${card} ${outcome === 'late' ? `is late: it was complete on call ${completedOnCall}` : outcome === 'recorded' ? 'has won this stage already' : 'has not won'}.`,
      );
    }
    for (const claim of allowed) {
      this.game.award(claim.stage, {
        card,
        name: this.holders.get(card),
        call: claim.completedOnCall!,
        overruled: claim.outcome === 'late',
      });
    }
  }

  /** The call of a recorded win, if it still is one. A card of the pack is judged again, and any other by what was read out. */
  #wonOn({ card, call, read = [] }: Winner, stage: Stage): number | null {
    if (card !== undefined) return this.#judge(card, stage, false).completedOnCall;
    return isSubset(this.game.balls, read) ? call : null;
  }

  #judge(card: number, { pattern }: Stage, needsLastBall: boolean): Verdict {
    return judgeClaim(
      this.variant,
      this.#requirePack().card(card, this.game.number),
      pattern,
      this.game.balls,
      needsLastBall,
    );
  }

  #requirePack(): Pack {
    return this.pack ?? refuse('This night has no pack, so its cards have no numbers.');
  }

  #setInPlay(inPlay: CardRanges): void {
    // A short list of words makes only so many cards.
    this.#requirePack().card(Math.max(...inPlay.map(([, last]) => last)), 1);
    this.inPlay = inPlay;
  }

  /** Changes the plan for every game that has had no call yet. */
  #setProgramme(programme: Programme, keepsGame = false): void {
    checkGameCount(programme.length);
    for (const stages of programme) checkStageCount(stages.length);
    if (this.pack?.covers(programme.length) === false) {
      refuse(
        `The programme has ${programme.length} games, but the pack has cards for ${counted(this.pack.games, 'game')}.`,
      );
    }
    this.programme = programme;
    const stages = programme[this.games.length - 1];
    if (stages && !keepsGame && this.game.balls.length === 0 && this.game.stage) {
      this.games.splice(-1, 1, new NightGame(this.games.length, this.variant, stages));
    }
  }
}
