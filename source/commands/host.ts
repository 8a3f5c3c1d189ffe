import { compact } from 'es-toolkit';
import type { Variant } from '../engine/bingo/variant';
import { type CardRanges, readRanges } from '../engine/night/card-ranges';
import {
  type NightSetup,
  type Programme,
  VOICE_STYLES,
  type VoiceStyle,
} from '../engine/night/moves';
import { readNicknames } from '../services/nicknames-file';
import { typedPath } from '../services/paths';
import { readStages } from '../services/pattern-file';
import { readProgrammeFile } from '../services/programme-file';
import { holdersOf } from '../state/cards/job';
import { describeImplied, rowsOfGames } from '../state/night/programme';
import { newNight, plainProgramme } from '../state/night/record';
import { readPace } from '../state/setup/odds';
import { quoted } from '../text/clean';
import { refuse } from '../text/input-error';
import { readLabel } from '../text/names';
import { type PlayFlags, randomSeedOf } from './flags';
import { givenNames, type NameFlags } from './names';
import { remark, remarked } from './output';
import { asNewGame, play } from './play';
import { openStorage } from './storage';
import { givenVariant, patternSource, type VariantFlags } from './variant';

type HostFlags = PlayFlags &
  NameFlags &
  VariantFlags &
  Partial<
    Record<'inPlay' | 'pattern' | 'programme' | 'title' | 'voiceStyle', string> &
      Record<'cage' | 'lastBall' | 'voice' | 'skipUnused', boolean>
  > & { nicknames?: string | false };

export async function run(flags: HostFlags): Promise<number> {
  const { cage = false, lastBall = false } = flags;
  const storage = openStorage(flags);
  const packs = storage.memory.packs();
  const { variant, pack } = await givenVariant(flags);
  const needsPack = compact([
    lastBall && '--last-ball',
    flags.inPlay !== undefined && '--in-play',
    flags.roster !== undefined && '--roster',
  ])[0];
  if (!pack && needsPack) refuse(`${needsPack} is for numbered cards, so it needs --pack.`);
  const printed = packs.find(({ code }) => code === pack?.code);
  const names = await givenNames(flags);
  const holders = names ? holdersOf(names, 1, variant) : printed?.holders;
  const named: CardRanges | undefined = names && [[1, holders!.length]];
  const voiceStyles = flags.voiceStyle?.split(/[\s,]+/).map(readVoiceStyle);

  const record = newNight({
    randomSeed: randomSeedOf(flags),
    variant: variant.spec,
    title: readLabel(flags.title ?? printed?.title ?? '') || undefined,
    pack: pack?.code,
    inPlay: flags.inPlay === undefined ? (printed?.cards ?? named) : readRanges(flags.inPlay),
    holders,
    programme: programmeOf(flags, variant, pack?.games ?? 1),
    cage,
    lastBall,
    skipsUnused: flags.skipUnused,
    voice: flags.voice ?? voiceStyles !== undefined,
    voiceStyles,
    nicknames: nicknamesOf(flags, variant),
  });
  const note =
    !pack && packs[0]
      ? `No pack, so winners go by name. For the last one printed: --pack ${packs[0].code}`
      : undefined;
  return play(
    {
      ...asNewGame(record),
      note,
      secondsPerCall: flags.pace === undefined ? undefined : readPace(flags.pace),
    },
    flags,
    storage,
  );
}

function programmeOf(flags: HostFlags, variant: Variant, games: number): Programme {
  const source = patternSource(variant, flags);
  const programme =
    flags.programme === undefined
      ? plainProgramme(
          (flags.pattern?.split(',') ?? variant.games.usual).flatMap((name) =>
            readStages(name, source),
          ),
          games,
        )
      : remarked(readProgrammeFile(typedPath(flags.programme), source));
  remark(describeImplied(rowsOfGames(programme, 0)));
  return programme;
}

function nicknamesOf({ nicknames }: HostFlags, variant: Variant): NightSetup['nicknames'] {
  if (nicknames === undefined) return undefined;
  if (!variant.nicknames) refuse(`A game of ${variant.title} has no nicknames.`);
  return nicknames === false ? [] : remarked(readNicknames(typedPath(nicknames), variant));
}

function readVoiceStyle(text: string): VoiceStyle {
  return (
    VOICE_STYLES.find((style) => style === text.toLowerCase()) ??
    refuse(`${quoted(text)} is not a style of voice. They are ${VOICE_STYLES.join(', ')}.`)
  );
}
