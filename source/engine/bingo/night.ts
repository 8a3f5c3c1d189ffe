import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted } from '../../text/numbers';
import { Random } from '../random';
import { BALL_COUNT } from './balls';
import { BingoCage } from './bingo-cage';
import { type CardRanges, cardsIn, writeRanges } from './card-ranges';
import { CardsInPlay, type Survey } from './cards-in-play';
import { judgeClaim, type Verdict } from './claim';
import { NightGame } from './night-game';
import type { NightMove, NightSetup, Programme, Stage } from './night-moves';
import { Pack } from './pack';
import { checkGameCount } from './programme-limits';

/** A hosted bingo night: its games, their stages and the claims. It refuses any move against the rules. */
export class Night {
  readonly pack: Pack | undefined;
  games: NightGame[] = [];
  readonly #setup: NightSetup;
  inPlay: CardRanges | undefined;
  programme: Programme = [];
  isOver = false;
  /** Dealing thousands of cards is slow, so every fork of a night shares the latest deal. */
  #deal: { latest?: { game: number; inPlay: CardRanges; cards: CardsInPlay } } = {};

  constructor(setup: NightSetup, origin?: Night) {
    this.#setup = setup;
    if (origin) {
      ({
        pack: this.pack,
        inPlay: this.inPlay,
        programme: this.programme,
        isOver: this.isOver,
      } = origin);
      this.#deal = origin.#deal;
      this.games = origin.games.with(-1, origin.game.copy());
      return;
    }
    this.pack = setup.pack === undefined ? undefined : new Pack(setup.pack);
    if (setup.inPlay) this.#setInPlay(setup.inPlay);
    this.#setProgramme(setup.programme);
    this.games.push(new NightGame(1, this.programme[0]!));
  }

  get game(): NightGame {
    return this.games.at(-1)!;
  }

  /**
   * The next game's stages, unless the cards have run out. Past the programme, its last patterns
   * repeat.
   */
  get nextStages(): readonly Stage[] | undefined {
    const next = this.games.length + 1;
    if (next > LIMITS.games || this.pack?.covers(next) === false) return undefined;
    return (
      this.programme[next - 1] ?? this.programme.at(-1)!.map((stage) => ({ ...stage, prize: '' }))
    );
  }

  nextCall(): NightMove {
    const cage = new BingoCage(new Random(this.#setup.randomSeed));
    cage.newGame(this.games.length, this.game.balls);
    return { type: 'call', ball: cage.nextBall() };
  }

  /** Judges a claim on the open stage. A card that is not in play is refused. */
  judge(card: number): Verdict {
    if (this.inPlay?.some(([first, last]) => card >= first && card <= last) === false) {
      refuse(`Card ${card} is not in play. The cards in play are ${writeRanges(this.inPlay)}.`);
    }
    const stage = this.game.openStage();
    return this.#judge(
      card,
      stage,
      this.#setup.lastBall && this.game.balls.length > stage.openedAfter,
    );
  }

  /** The cards that have the open stage's pattern, and those that need one more ball. */
  survey(): Survey {
    const pack = this.#requirePack();
    const inPlay = this.inPlay ?? refuse('Say which cards are in play first.');
    const game = pack.games === 1 ? 1 : this.game.number;
    if (this.#deal.latest?.game !== game || this.#deal.latest.inPlay !== inPlay) {
      this.#deal.latest = {
        game,
        inPlay,
        cards: new CardsInPlay(cardsIn(inPlay), (card) => pack.card(card, game)),
      };
    }
    return this.#deal.latest.cards.survey(this.game.balls, this.game.openStage().pattern.masks);
  }

  /** What a host would do next if every winning card in play were claimed at once. */
  automaticMove(): NightMove {
    const { stage, number, balls } = this.game;
    if (!stage) {
      return {
        type: this.nextStages && number < this.programme.length ? 'next-game' : 'end-night',
      };
    }
    const paid = new Set(stage.winners.map(({ card }) => card));
    const card = this.pack && this.survey().complete.find((card) => !paid.has(card));
    if (card !== undefined) return { type: 'award-card', card, overruled: true };
    return paid.size > 0 || balls.length === BALL_COUNT ? { type: 'close-stage' } : this.nextCall();
  }

  apply(move: NightMove): void {
    if (this.isOver) refuse('The night is over.');
    switch (move.type) {
      case 'call':
        return this.game.call(move.ball);
      case 'correct-call':
        if (!this.#setup.cage) refuse('Only a call typed from a real cage can be corrected.');
        this.game.correctCall(move.call, move.ball);
        return this.game.recheck((card, stage) => this.#judge(card, stage, false).completedOnCall);
      case 'award-card':
        return this.#awardCard(move.card, move.overruled);
      case 'award-name':
        return this.game.award({ name: move.name, call: this.game.balls.length });
      case 'close-stage':
        return this.game.closeStage();
      case 'next-game':
        if (this.game.stage) refuse('This game is not over yet.');
        this.games.push(
          new NightGame(
            this.games.length + 1,
            this.nextStages ?? refuse('There are no cards for another game.'),
          ),
        );
        return;
      case 'set-in-play':
        return this.#setInPlay(move.inPlay);
      case 'set-programme':
        return this.#setProgramme(move.programme);
      case 'edit-programme':
        return this.#setProgramme(
          this.programme.toSpliced(move.from, move.replaced, ...move.programme),
        );
      case 'end-night':
        this.isOver = true;
    }
  }

  #awardCard(card: number, overruled: boolean): void {
    const { outcome, completedOnCall: call } = this.judge(card);
    if (call === null) refuse(`Card ${card} has not won.`);
    if (outcome === 'late' && !overruled) {
      refuse(`Card ${card} is late: it was complete on call ${call}.`);
    }
    this.game.award({ card, call, overruled: outcome === 'late' });
  }

  #judge(card: number, stage: Stage, needsLastBall: boolean): Verdict {
    const numbers = this.#requirePack().card(card, this.games.length);
    return judgeClaim(numbers, stage.pattern, this.game.balls, needsLastBall);
  }

  #requirePack(): Pack {
    return this.pack ?? refuse('This night has no pack, so its cards have no numbers.');
  }

  #setInPlay(inPlay: CardRanges): void {
    this.#requirePack();
    this.inPlay = inPlay;
  }

  /** Changes the plan for every game that has had no call yet. */
  #setProgramme(programme: Programme): void {
    if (programme.length === 0) refuse('The programme has no games.');
    checkGameCount(programme.length);
    if (programme.some(({ length }) => length === 0 || length > LIMITS.stages)) {
      refuse(`A game has from 1 to ${LIMITS.stages} stages.`);
    }
    if (this.pack?.covers(programme.length) === false) {
      refuse(
        `The programme has ${programme.length} games, but the pack has cards for ${counted(this.pack.games, 'game')}.`,
      );
    }
    this.programme = programme;
    const stages = programme[this.games.length - 1];
    if (stages && this.game.balls.length === 0 && this.game.stage) {
      this.games.splice(-1, 1, new NightGame(this.games.length, stages));
    }
  }
}
