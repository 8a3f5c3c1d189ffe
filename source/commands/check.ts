import { readBalls } from '../engine/bingo/calls';
import { Pack } from '../engine/bingo/pack';
import { readCardNumber } from '../engine/night/card-ranges';
import { judgeClaim } from '../engine/night/claim';
import { cardLines } from '../plain/night/lines';
import { readPattern } from '../services/readers/pattern-file';
import { describeCard, describeClaim } from '../state/night/wording';
import { LIMITS } from '../text/limits';
import { readCount } from '../text/numbers';
import { rememberedPack, WORD_OPTIONS, wordsFor } from './files';
import { simpleCommand } from './options';
import { print, printJson } from './output';
import { openStorage } from './storage';

const OPTIONS = {
  pack: { flag: '--pack <code>', help: 'The code on the card.', isRequired: true },
  card: { flag: '--card <n>', help: 'The number on the card.', isRequired: true },
  game: { flag: '--game <n>', help: 'The game on the card. Default: 1.' },
  pattern: { flag: '--pattern <pattern>', help: 'A name or a file. Default: line.' },
  words: { flag: '--words <file>', help: 'The words of a pack that was printed elsewhere.' },
  ...WORD_OPTIONS,
  called: {
    flag: '--called <balls>',
    help: 'The calls in order, such as 3,18,N42.',
    isRequired: true,
  },
  lastBall: {
    flag: '--last-ball',
    help: 'A claim is late if it was complete before the latest call.',
  },
} as const;

export const setUp = simpleCommand(OPTIONS, async (flags) => {
  const card = readCardNumber(flags.card);
  const storage = openStorage(flags);
  const printed = rememberedPack(storage, flags.pack);
  const pack = new Pack(
    flags.pack,
    flags.words === undefined ? printed?.words : await wordsFor(printed, flags.words, flags),
  );
  const { variant } = pack;
  const numbers = pack.card(card, readCount(flags.game ?? '1', 'The game', LIMITS.games));
  const balls = readBalls(variant, flags.called);
  const verdict = judgeClaim(
    variant,
    numbers,
    readPattern(flags.pattern ?? 'line', { variant, own: storage.remembered().ownPatterns }),
    balls,
    flags.lastBall ?? false,
  );
  const { outcome, completedOnCall, missing } = verdict;

  if (flags.json) {
    printJson({
      valid: outcome === 'win',
      completedOnCall,
      missing: missing.map((ball) => variant.faceOf(ball)),
      ...(outcome === 'late' && { late: true }),
    });
  } else {
    print(flags, [
      ...cardLines(variant, numbers, balls),
      describeClaim(verdict, describeCard({ variant, holders: new Map() }, card), variant),
    ]);
  }
  return outcome === 'win' ? 0 : 1;
});
