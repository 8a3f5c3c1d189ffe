import {
  houseWith,
  newTournament,
  readBestOf,
  type TournamentOptions,
} from '../state/tournament/record';
import { readName } from '../text/names';
import { type PlayFlags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { asNewGame, play } from './play';

type TournamentFlags = PlayFlags &
  NameFlags &
  Partial<
    Pick<TournamentOptions, 'shuffle' | 'bracket' | 'thirdPlace' | 'opponents' | 'referee'>
  > & { human?: string[]; bestOf: string };

export async function run(flags: TournamentFlags): Promise<number> {
  const {
    shuffle = false,
    thirdPlace = false,
    referee = false,
    bracket,
    opponents = 'random',
  } = flags;
  const humans = (flags.human ?? []).map(readName);
  const names = (await givenNames(flags)) ?? houseWith(humans);
  const options = {
    names,
    shuffle,
    thirdPlace,
    referee,
    bracket,
    humans,
    opponents,
    bestOf: readBestOf(flags.bestOf),
  };
  return play(asNewGame(newTournament(options, randomSeedOf(flags))), flags);
}
