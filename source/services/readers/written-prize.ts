// A prize as a programme file writes it: plain text, or one of the two forms of a jackpot.

import type { Variant } from '../../engine/bingo/variant';
import { splitPrize } from '../../engine/night/prizes';
import { type Prize, statesLimit, writePrize } from '../../state/night/jackpots';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readLabel } from '../../text/names';
import { readCount } from '../../text/numbers';

const GAP = '[\\s,;:.()[\\]–—-]';
const LIMIT = new RegExp(
  `^(.+)[\\s([–—-](?:with)?in (\\d+) ?(?:(?:call|number|ball)s?\\b|#['’]?s?)(?:${GAP}+or (?:less|fewer|under)\\b)?(.*)$`,
  'i',
);
const CONSOLATIONS = [
  /^(?:or else|else|otherwise|consolation(?: prize)?(?: of)?)\b[\s:,–—-]*(.+)$/i,
  /^(.+?)[\s([–—-]+consolation(?: prize)?[)\]]?$/i,
];
const JACKPOT_WORD = new RegExp(`^${GAP}*jackpot(?: of)?[\\s:([–—-]*|${GAP}*jackpot${GAP}*$`, 'gi');

/** The longest text of a jackpot: two prizes and the words between them. */
const LONGEST_JACKPOT = 4 * LIMITS.nameLength;

/** A prize in quotation marks is plain text, whatever it says. */
export function parsePrize(written: string, { balls }: Variant): Prize {
  const text = tidy(written);
  const [, inQuotes = ''] = /^"(.*)"$/.exec(text) ?? [];
  if (text.length > LONGEST_JACKPOT) return { prize: readLabel(text) };
  if (statesLimit(inQuotes)) return { prize: readLabel(inQuotes) };
  if (!statesLimit(text)) return { prize: readLabel(text) };

  const [, before = '', calls, rest = ''] = LIMIT.exec(text) ?? [];
  const prize = trimmed(before);
  const after = trimmed(rest.replace(/^[\s,;:.!)\]–—-]+/, '').replace(/[.!]$/, ''));
  const consolation = CONSOLATIONS.map((form) => form.exec(after)?.[1]).find(Boolean);
  if (calls === undefined || prize === '' || LIMIT.test(prize) || (after !== '' && !consolation)) {
    refuse(
      `${quoted(text)} cannot be read as a jackpot. Write it as "£100 within 52 calls, else £20".`,
    );
  }
  const amount = trimmed(prize.replace(JACKPOT_WORD, ''));
  return {
    prize: readLabel(splitPrize(amount, 1) ? amount : prize),
    within: readCount(calls, "A jackpot's number of calls", balls.length),
    ...(consolation && { otherwise: readLabel(trimmed(consolation)) }),
  };
}

/** A part of a jackpot, without the punctuation that stood between it and the others. */
function trimmed(part: string): string {
  const bare = part.replace(/^[\s–—-]+|[\s,;:([–—-]+$/g, '');
  const [, inside] =
    /^[([]([^()[\]]*(?:\([^()]*\))?)[)\]]?$|^([^([]*)[)\]]$/.exec(bare)?.filter(Boolean) ?? [];
  return inside === undefined ? bare : trimmed(inside);
}

export function writtenPrize(prize: Prize): string {
  return prize.within === undefined && statesLimit(prize.prize)
    ? `"${prize.prize}"`
    : writePrize(prize);
}
