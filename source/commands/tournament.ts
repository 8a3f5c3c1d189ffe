import {
  newTournament,
  readBestOf,
  TOURNAMENT_HOUSE,
  type TournamentOptions,
} from '../state/tournament/record';
import { readName } from '../text/names';
import { type PlayFlags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { asNewGame, play } from './play';

type TournamentFlags = PlayFlags &
  NameFlags &
  Partial<Pick<TournamentOptions, 'shuffle' | 'bracket' | 'thirdPlace' | 'human' | 'referee'>> & {
    bestOf: string;
  };

export async function run(flags: TournamentFlags): Promise<number> {
  const { shuffle = false, thirdPlace = false, referee = false, bracket, human } = flags;
  const names = (await givenNames(flags)) ?? houseWith(human);
  const options = {
    names,
    shuffle,
    thirdPlace,
    referee,
    bracket,
    human,
    bestOf: readBestOf(flags.bestOf),
  };
  return play(asNewGame(newTournament(options, randomSeedOf(flags))), flags);
}

/** Someone who plays alone under their own name takes the first house player's place. */
function houseWith(human: string | undefined): readonly string[] {
  const name = human === undefined ? undefined : readName(human);
  if (
    name === undefined ||
    TOURNAMENT_HOUSE.some((house) => house.toLowerCase() === name.toLowerCase())
  ) {
    return TOURNAMENT_HOUSE;
  }
  return TOURNAMENT_HOUSE.with(0, name);
}
