import { compact, range, round } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Variant } from '../../engine/bingo/variant';
import { WORD_CARD_SIZES } from '../../engine/bingo/variants/words';
import { roughMean } from '../../engine/odds/rough';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { type CardsJob, packOf, pagesOf } from './job';
import { type CardsSettings, newCardsJob } from './settings';

// What a host should know before any paper is used.

/** A game of fewer calls is over before it has begun. */
const FEWEST_CALLS = 5;

function sheetsOf(job: CardsJob): number {
  const book = range(job.ticketsInBook * packOf(job).games);
  return pagesOf(
    times(job.count / job.ticketsInBook, () => book),
    job.perPage,
  ).length;
}

/** The mean calls until a pattern is won, by default the usual game's last. Earlier cards of the pack play too. */
function callsFor(job: CardsJob, variant: Variant, name = variant.games.usual.at(-1)): number {
  const pattern = variant.patterns().find((each) => each.name === name)!;
  return round(roughMean({ variant, pattern, cards: job.first + job.count - 1 })!, 1);
}

const describeCalls = (calls: number): string =>
  `${calls < FEWEST_CALLS ? calls : Math.round(calls)} calls`;

/** A forecast such as `80 sheets, and about 52 calls a game.` */
export function describeForecast(job: CardsJob): string {
  const calls = `${describeCalls(callsFor(job, packOf(job).variant))} a game.`;
  return job.isForPhones ? `About ${calls}` : `${counted(sheetsOf(job), 'sheet')}, about ${calls}`;
}

/** How to lengthen a game that would be too short. */
export function adviceOnLength(job: CardsJob, settings: CardsSettings): string | undefined {
  const { variant } = packOf(job);
  if (callsFor(job, variant) >= FEWEST_CALLS) return undefined;
  // An earlier pack's code has settled its size, and a short list cannot fill many larger cards.
  const larger = WORD_CARD_SIZES.filter((size) => !settings.pack && size > variant.rows)
    .map((size) =>
      unlessRefused(() => packOf(newCardsJob({ ...settings, size }, job.pack)).variant),
    )
    .find((other) => other && callsFor(job, other) >= FEWEST_CALLS);
  const ways = compact([
    larger && `${larger.card} cards (${describeCalls(callsFor(job, larger))})`,
    `a blackout (${describeCalls(callsFor(job, variant, 'blackout'))})`,
  ]);
  return `That is short: try ${ways.join(' or ')}.`;
}
