import { pick } from 'es-toolkit';
import {
  houseWith,
  newTournament,
  readBestOf,
  readTypedOptions,
  type TournamentOptions,
  type TypedOption,
} from '../state/tournament/setup';
import { readName } from '../text/names';
import { type PlayFlags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { asNewGame, play } from './play';

const CHOICES = [
  'shuffle',
  'format',
  'bracket',
  'thirdPlace',
  'opponents',
  'referee',
  'scores',
] as const;

type TournamentFlags = PlayFlags &
  NameFlags &
  Pick<TournamentOptions, (typeof CHOICES)[number]> &
  Partial<Record<TypedOption, string>> & { human?: string[]; bestOf: string };

export async function run(flags: TournamentFlags): Promise<number> {
  const humans = (flags.human ?? []).map(readName);
  const options = {
    ...pick(flags, CHOICES),
    humans,
    names: (await givenNames(flags)) ?? houseWith(humans),
    bestOf: readBestOf(flags.bestOf),
    ...readTypedOptions((id, read) => (flags[id] === undefined ? undefined : read(flags[id]))),
  };
  return play(asNewGame(newTournament(options, randomSeedOf(flags))), flags);
}
