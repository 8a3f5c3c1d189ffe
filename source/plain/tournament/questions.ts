import { type Decision, type Throw, THROWS } from '../../engine/tournament/moves';
import type { Pairing } from '../../engine/tournament/pairing';
import { PlayerRecord } from '../../engine/tournament/player-record';
import type { Round } from '../../engine/tournament/round';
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

export function askWhoWon(dialogue: Dialogue, pairing: Pairing): Promise<Decision> {
  const names = pairing.players!.map(({ name }) => name);
  return ask(
    dialogue,
    `Who won? 1 for ${names[0]}, 2 for ${names[1]}, or x1 or x2 for the one who forfeits:`,
    (line): Decision => {
      const answer = line.trim().toLowerCase();
      const [
        ,
        forfeit,
        number = String(names.findIndex((name) => name.toLowerCase() === answer) + 1),
      ] = /^(x ?)?([12])$/.exec(answer) ?? [];
      if (number === '0') refuse(`${quoted(line)} is neither player.`);
      return { type: forfeit ? 'forfeit' : 'point', winner: (number === '1') === !forfeit ? 0 : 1 };
    },
  );
}
