import { type Throw, THROWS } from '../../engine/tournament/moves';
import type { PlayerRecord } from '../../engine/tournament/player-record';
import type { Choices } from '../../engine/tournament/round';
import { gameView } from '../../state/tournament/game-view';
import { tournamentFor, type TournamentRecord } from '../../state/tournament/record';
import { afterword } from '../../state/tournament/scouting';
import { tournamentView } from '../../state/tournament/view';
import { announceResult } from '../../state/tournament/words';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import type { PlainServices } from '../controller';
import { ask, type Dialogue } from '../dialogue';
import { recorder } from '../recorder';
import { askForSeed, lines } from './lines';
import { refereeTournament } from './referee';

/** Runs `PSR.main`, and says what happens. A refereed tournament has a dialogue of its own. */
export async function playTournament(
  start: TournamentRecord,
  services: PlainServices,
): Promise<void> {
  const { dialogue, isAuto, onChange } = services;
  const { say } = dialogue;
  const { title, referee, randomSeed, bestOf } = start.setup;
  if (title) say(title);
  if (referee) return refereeTournament(start, services);

  const tournament = tournamentFor(start);
  const { names } = tournament.psr;
  const add = recorder(start, onChange);
  let record = start;
  const choices: Choices = {
    async pickSeed(round) {
      if (isAuto) return round.firstUndecided;
      return askForSeed(dialogue, round, (seed) => round.pick(seed).seeds[0]);
    },
    pickThrows: ({ humans }) => askForThrows(dialogue, humans),
  };
  for await (const event of tournament.psr.main(randomSeed, choices)) {
    if (event.type === 'round-started') {
      say(...lines.roundStart(tournamentView(record), event.round.id));
    } else if (event.type === 'round-finished') {
      const winners = event.winners.map(({ name }) => name);
      say(...lines.winners(event.round.plan, winners));
      if (!isAuto) say(...lines.standings(tournamentView(record), event.round.plan));
    } else {
      const game = gameView(tournament, event.pairing);
      if (event.type === 'game-started') say(lines.meeting(game, names));
      else {
        record = add(event.move);
        say(...event.move.throws.map((throws) => lines.throws(game, names, throws)));
        if (game.isDecided || bestOf > 1) say(announceResult(game, names));
        if (event.pairing.humans.length > 0) say(...afterword(record, game));
      }
    }
  }
  say(...lines.finale(tournamentView(record)));
}

/** Asks each person in turn. Where there are two, neither throw is echoed. */
function askForThrows(dialogue: Dialogue, humans: readonly PlayerRecord[]): Promise<Throw[]> {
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
