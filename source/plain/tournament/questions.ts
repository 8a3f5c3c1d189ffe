import {
  type Decision,
  type Ruling,
  rulingAsMove,
  type Throw,
  THROWS,
} from '../../engine/tournament/moves';
import type { Pairing } from '../../engine/tournament/pairing';
import { PlayerRecord } from '../../engine/tournament/player-record';
import type { Round } from '../../engine/tournament/round';
import { tournamentFor, type TournamentRecord } from '../../state/tournament/record';
import { readRuling } from '../../state/tournament/rulings';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readCount } from '../../text/numbers';
import { ask, type Dialogue } from '../dialogue';

export function askForSeed(dialogue: Dialogue, round: Round): Promise<number> {
  const players = round.currentPlayers;
  const entry = (seed: number): string =>
    `${seed} ${players[seed] instanceof PlayerRecord ? players[seed].name : ''}`;
  dialogue.say('Players who have not yet played:', ...round.unplayedSeeds.map(entry));
  return ask(dialogue, 'Choose a player by seed number:', (line) => {
    const seed = /^\s*\d{1,9}\s*$/.test(line)
      ? Number(line)
      : readCount(line, 'A seed number', round.playerCount - 1, 0);
    return round.pick(seed).seeds[0];
  });
}

/** Asks each person in turn. Where there are two, neither throw is echoed. */
export async function askForThrows(dialogue: Dialogue, { humans }: Pairing): Promise<Decision> {
  const asking =
    humans.length === 1 ? dialogue : { ...dialogue, hear: () => dialogue.hear('unseen') };
  const throws: Throw[] = [];
  for (const { name } of humans) throws.push(await askForThrow(asking, name));
  return { type: 'throw', throws };
}

function askForThrow(dialogue: Dialogue, name: string): Promise<Throw> {
  return ask(
    dialogue,
    `${name}, your throw: r for rock, p for paper or s for scissors?`,
    (line) => {
      const word = line.trim().toLowerCase();
      const thrown = THROWS.find((candidate) => candidate === word || candidate[0] === word);
      return thrown ?? refuse(`${quoted(line)} is not a throw.`);
    },
  );
}

export function askForRuling(
  dialogue: Dialogue,
  record: TournamentRecord,
  { id, players }: Pairing,
): Promise<Ruling> {
  const names = [players![0].name, players![1].name] as const;
  const { scores = false } = record.setup;
  const question = scores
    ? `The score, with ${names[0]} first, such as 21-17? Or x1, x2 or xx for a forfeit:`
    : `Who won? 1 for ${names[0]}, 2 for ${names[1]}, or x1 or x2 for the one who forfeits:`;
  return ask(dialogue, question, (line) => {
    const ruling = readRuling(line, names, scores);
    // Tried on a spare engine, so that a refusal only asks again.
    tournamentFor(record).make(rulingAsMove(id, ruling));
    return ruling;
  });
}
