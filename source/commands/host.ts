import { readRanges } from '../engine/bingo/card-ranges';
import { Pack } from '../engine/bingo/pack';
import { typedPath } from '../services/paths';
import { readPattern } from '../services/pattern-file';
import { readProgrammeFile } from '../services/programme-file';
import { newNight, plainProgramme } from '../state/night/record';
import { readPace } from '../state/odds';
import { refuse } from '../text/input-error';
import { type PlayFlags, randomSeedOf } from './flags';
import { asNewGame, play } from './play';
import { openStorage } from './storage';

type HostFlags = PlayFlags &
  Partial<
    Record<'pack' | 'inPlay' | 'pattern' | 'programme' | 'pace', string> &
      Record<'cage' | 'lastBall' | 'voice', boolean>
  >;

export function run(flags: HostFlags): Promise<number> {
  const { pattern = 'line', cage = false, lastBall = false, voice = false } = flags;
  const storage = openStorage(flags);
  const printed = storage.memory.packs();
  const pack = flags.pack === undefined ? undefined : new Pack(flags.pack).code;
  if (pack === undefined && (flags.inPlay !== undefined || lastBall)) {
    refuse(`${lastBall ? '--last-ball' : '--in-play'} is for numbered cards, so it needs --pack.`);
  }

  const record = newNight({
    randomSeed: randomSeedOf(flags),
    pack,
    inPlay:
      flags.inPlay === undefined
        ? printed.find(({ code }) => code === pack)?.cards
        : readRanges(flags.inPlay),
    programme:
      flags.programme === undefined
        ? plainProgramme(
            pattern.split(',').map((name) => readPattern(name)),
            pack,
          )
        : readProgrammeFile(typedPath(flags.programme)),
    cage,
    lastBall,
    voice,
  });
  const offer =
    pack === undefined && printed[0]
      ? `No pack, so winners go by name. For the last one printed: --pack ${printed[0].code}`
      : undefined;
  const secondsPerCall = flags.pace === undefined ? undefined : readPace(flags.pace);
  return play(
    {
      ...asNewGame(record),
      note: offer,
      secondsPerCall,
    },
    flags,
    storage,
  );
}
