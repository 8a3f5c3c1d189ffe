import { range } from 'es-toolkit';
import type { TournamentMove } from '../../engine/formats/moves';
import type { GameReport, Throws } from '../../engine/tournament/game';
import {
  humansOf,
  type Pair,
  type Throw,
  THROWS,
  type ThrowsMove,
} from '../../engine/tournament/moves';
import { throwsFor } from '../../engine/tournament/opponents';
import type { User } from '../../engine/tournament/psr';
import type { Seeded } from '../../engine/tournament/round';
import type { TournamentRecord } from '../../state/formats/record';
import {
  announce,
  gameIdOf,
  type Match,
  namesOf,
  replayKnockout,
  type RoundInPlay,
  throwsMade,
} from '../../state/tournament/replay';
import { afterword } from '../../state/tournament/scouting';
import { playView } from '../../state/tournament/view';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { type PlainServices, recorder } from '../controller';
import { ask, type Dialogue } from '../dialogue';
import { askForSeed, byeLine, meetingLine, throwsLine, winnersLines } from './lines';

/** Runs `PSR.main` from where a record has got to. */
export async function playKnockout(
  start: TournamentRecord,
  services: PlainServices,
): Promise<void> {
  const { psr } = replayKnockout(start, start.setup.randomSeed);
  const champion = await psr.main(new PlainUser(start, services));
  services.dialogue.say('', `Champion: ${champion}`);
}

/** The user of a tournament in plain mode: it asks and says in lines of text, and records each move. */
export class PlainUser implements User {
  record: TournamentRecord;
  readonly #services: PlainServices;
  readonly #add: (move: TournamentMove) => TournamentRecord;
  readonly #complete: (record: TournamentRecord, move: ThrowsMove) => TournamentMove;
  #round!: RoundInPlay;
  /** How many throws of the game in play are on the record. */
  #recorded = 0;

  /** Starts from a record. `complete` lets a format add to a move before it is recorded. */
  constructor(
    start: TournamentRecord,
    services: PlainServices,
    complete = (_: TournamentRecord, move: ThrowsMove): TournamentMove => move,
  ) {
    this.record = start;
    this.#services = services;
    this.#add = recorder(start, services.onChange);
    this.#complete = complete;
  }

  seeRound(): void {
    this.#round = playView(this.record).currentRound!;
    const { name, seats } = this.#round;
    const byes = range(seats.length / 2).flatMap((seed) => {
      const [holder, other] = [seats[seed]!, seats.at(-1 - seed)!].filter((seat) => seat !== 'bye');
      return holder && !other ? [byeLine(holder.name)] : [];
    });
    this.#say('', name, ...byes);
  }

  async choosePair(
    unplayed: readonly Seeded[],
    pair: (seed: number) => Pair<Seeded>,
  ): Promise<Pair<Seeded>> {
    const { isAuto, dialogue } = this.#services;
    if (isAuto) return pair(unplayed[0]!.seed);
    return askForSeed(dialogue, { playerCount: this.#round.seats.length, unplayed }, pair);
  }

  seeMeeting(players: Pair<Seeded>): void {
    this.#recorded = this.#matchOf(players).throws.length;
    this.#say(meetingLine(namesOf(players)));
  }

  async chooseThrows(players: Pair<Seeded>): Promise<Throws | undefined> {
    const thrown = await askForThrows(this.#services.dialogue, this.#peopleIn(players));
    return throwsFor(
      this.record.setup,
      throwsMade(this.record),
      gameIdOf(this.#matchOf(players)),
      thrown,
    );
  }

  seeThrows(players: Pair<Seeded>, report: GameReport): void {
    const throws = report.throws.slice(this.#recorded);
    const move = { type: 'throws', ...gameIdOf(this.#matchOf(players)), throws } as const;
    this.#recorded = report.throws.length;
    this.record = this.#add(this.#complete(this.record, move));
    this.#say(...throws.map((pair) => throwsLine(namesOf(players), pair)));
    if (report.winner !== undefined || this.record.setup.bestOf > 1) {
      this.#say(announce(namesOf(players), report));
    }
    if (this.#peopleIn(players).length > 0) this.#say(...afterword(this.record));
  }

  seeWinners(names: readonly string[]): void {
    this.#say(...winnersLines(this.#round.name, names));
  }

  #matchOf([lower]: Pair<Seeded>): Match {
    return this.#round.matches.find(({ players }) => players[0].seed === lower.seed)!;
  }

  #peopleIn(players: Pair<Seeded>): Seeded[] {
    return players.filter(({ seed }) =>
      humansOf(this.record.setup).includes(this.#round.entrants[seed]!),
    );
  }

  #say(...lines: string[]): void {
    this.#services.dialogue.say(...lines);
  }
}

/** Asks each person in turn. Where there are two, neither throw is echoed. */
function askForThrows(dialogue: Dialogue, humans: readonly Seeded[]): Promise<Throw[]> {
  const askEach = async (): Promise<Throw[]> => {
    const throws: Throw[] = [];
    for (const { name } of humans) {
      const question = `${name}, your throw: r for rock, p for paper or s for scissors?`;
      throws.push(await ask(dialogue, question, readThrow));
    }
    return throws;
  };
  return humans.length > 1 ? dialogue.inSecret(askEach) : askEach();
}

function readThrow(line: string): Throw {
  const word = line.trim().toLowerCase();
  const thrown = THROWS.find((candidate) => candidate === word || candidate[0] === word);
  return thrown ?? refuse(`${quoted(line)} is not a throw.`);
}
