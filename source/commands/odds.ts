import { setImmediate } from 'node:timers/promises';
import { isEqual } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Pack } from '../engine/bingo/pack';
import { dealCards } from '../engine/bingo/variant';
import { GameLengths } from '../engine/odds/distribution';
import { hasExactOdds, type OddsQuestion } from '../engine/odds/exact';
import { Simulator } from '../engine/odds/simulator';
import { Random } from '../engine/random';
import { oddsLines } from '../plain/odds';
import { workOutOdds } from '../services/odds';
import { readPattern } from '../services/readers/pattern-file';
import { packFor } from '../state/bingo/kind-settings';
import { readWins } from '../state/bingo/limits';
import { ODDS_SETTINGS, oddsQuestionFor, type OddsSettings } from '../state/setup/odds-settings';
import { ProgressBar } from '../terminal/progress-bar';
import { exitCodeAfter, whenStopped, type StopSignal } from '../terminal/signals';
import { refuse } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { counted, grouped, readCount } from '../text/numbers';
import { KIND_FLAGS, loadWords, patternSource, WORD_OPTIONS } from './files';
import { randomSeedOf } from './flags';
import type { Flags, Given } from './options';
import { print, printJson } from './output';
import { settingsCommand } from './settings-command';

const OPTIONS = {
  wins: { flag: '--wins <n>', help: 'Wins that end a game. Default: 1.' },
  simulate: { flag: '--simulate <games>', help: 'Play this many games instead of working it out.' },
  redeal: { flag: '--redeal', help: 'Deal new cards for every simulated game.' },
  ...WORD_OPTIONS,
} as const;

type OddsFlags = Flags & Given<typeof OPTIONS>;
type Question = OddsQuestion & { pack: Pack | undefined; wins: number; pace: number };

const USUAL_GAMES = 100_000;
/** The cards that are played between looks at the clock. `SLICE_MS` is the time between looks for Ctrl+C. */
const CARDS_PER_BATCH = 5000;
const SLICE_MS = 50;

export const setUp = settingsCommand({
  rows: ODDS_SETTINGS,
  options: OPTIONS,
  groups: {
    'The game': `pattern cards wins pace skip-unused encoding ${KIND_FLAGS}`,
    'By simulation': 'simulate redeal pack',
  },
  loaders: {
    words: loadWords,
    pattern: (name, request) => readPattern(name, patternSource(request)),
  },
  run: (flags, { settings }) => run(flags, settings()),
});

async function run(flags: OddsFlags, settings: OddsSettings): Promise<number> {
  const asked = oddsQuestionFor(settings);
  const { variant, pattern, cards } = asked;
  const pack = packFor(settings);
  const question = {
    ...asked,
    pack,
    wins: readWins(flags.wins ?? '1', cards, variant),
    pace: settings.secondsPerCall,
  };
  if (pack && flags.redeal) refuse('--redeal cannot be used with --pack.');
  if (question.wins > 1 && !isEqual(pattern.masks, [...variant.lines.keys()])) {
    refuse('--wins above 1 counts lines, so it needs --pattern line.');
  }
  if (
    flags.simulate !== undefined ||
    pack ||
    !hasExactOdds(question) ||
    flags.redeal ||
    question.wins > 1
  ) {
    return simulate(question, flags);
  }

  const odds = (await workOutOdds(question))!;
  if (flags.json) printJson({ method: 'exact', ...odds });
  else print(flags, [`${describe(question)}: exact.`, ...oddsLines(odds, question.pace)]);
  return 0;
}

function describe({ variant, pattern, cards, wins }: Question): string {
  return `${pattern.title}, ${counted(cards, variant.nouns.card)}, ${wins === 1 ? 'first win' : `${grouped(wins)} wins`}`;
}

async function simulate(question: Question, flags: OddsFlags): Promise<number> {
  const games = readCount(
    flags.simulate ?? String(USUAL_GAMES),
    'The number of games',
    LIMITS.simulatedGames,
  );
  const seed = randomSeedOf(flags);
  const { variant, pack } = question;
  const cards = pack
    ? times(question.cards, (index) => pack.card(index + 1, 1))
    : dealCards(variant, question.cards, new Random(seed, 'cards'));
  const simulator = new Simulator(question, cards, new Random(seed, 'simulation'));
  const lengths = new GameLengths(variant.balls.length);
  const progress = new ProgressBar('Simulating');
  let signal: StopSignal | undefined;
  void whenStopped().then((received) => (signal = received));
  while (lengths.games < games && !signal) {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      simulator.playGames(
        Math.min(games - lengths.games, Math.ceil(CARDS_PER_BATCH / cards.length)),
        question.wins,
        flags.redeal ?? false,
        lengths,
      );
    } while (lengths.games < games && performance.now() < sliceEnd);
    progress.show(lengths.games / games);
    await setImmediate();
  }
  progress.clear();

  const { standardError, ...odds } = lengths.estimate();
  const dealt = pack
    ? `from pack ${pack.code}`
    : flags.redeal
      ? 'dealt for every game'
      : 'dealt once';
  const heading = [
    `${describe(question)}: simulated.`,
    `${counted(lengths.games, 'game')}${signal ? ` of ${grouped(games)}, stopped early` : ''}, with the ${question.variant.nouns.card}s ${dealt}. Game code: ${seed}`,
    `Standard error of the mean: ${standardError === null ? 'unknown, from one game' : `${standardError.toPrecision(2)} calls`}`,
  ];
  if (flags.json) {
    printJson({ method: 'simulated', ...odds, standardError, games: lengths.games, seed });
  } else print(flags, [...heading, ...oddsLines(odds, question.pace)]);
  return signal ? exitCodeAfter(signal) : 0;
}
