// The tournament's dialogue. Scripts read these lines, so their wording is fixed.

import { lowerFirst } from 'es-toolkit';
import type { Pair, Throw } from '../../engine/tournament/moves';
import type { Seeded } from '../../engine/tournament/round';
import { readCount } from '../../text/numbers';
import { ask, type Dialogue } from '../dialogue';

export const byeLine = (name: string): string => `${name} has a bye.`;

export const meetingLine = ([first, second]: Pair<string>): string =>
  `${first} and ${second} will play this game.`;

export function throwsLine([first, second]: Pair<string>, throws: Pair<Throw>): string {
  return `${first} throws ${throws[0]}. ${second} throws ${throws[1]}.${throws[0] === throws[1] ? ' It is a tie.' : ''}`;
}

export function winnersLines(round: string, winners: readonly string[]): string[] {
  return [`Winners of ${lowerFirst(round)}:`, ...winners];
}

/** Lists a round's unplayed seeds, and asks until `pick` accepts one. */
export function askForSeed<T>(
  dialogue: Dialogue,
  { playerCount, unplayed }: { playerCount: number; unplayed: readonly Seeded[] },
  pick: (seed: number) => T,
): Promise<T> {
  dialogue.say(
    'Players who have not yet played:',
    ...unplayed.map(({ seed, name }) => `${seed} ${name}`),
  );
  return ask(dialogue, 'Choose a player by seed number:', (line) => {
    // A number that is too high is left for `pick`, which refuses it in the round's own words.
    const isNumber = /^\s*\d{1,9}\s*$/.test(line);
    return pick(isNumber ? Number(line) : readCount(line, 'A seed number', playerCount - 1, 0));
  });
}
