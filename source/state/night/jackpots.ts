import type { Variant } from '../../engine/bingo/variant';
import type { Stage } from '../../engine/night/moves';
import type { PlayedStage } from '../../engine/night/night-game';
import { tidy } from '../../text/clean';
import { LIMITS } from '../../text/limits';
import { readLabel } from '../../text/names';
import { counted, readCount } from '../../text/numbers';

export type Prize = Pick<Stage, 'prize' | 'within' | 'otherwise'>;

const JACKPOT =
  /^(.+?),? \(?(?:with)?in (\d+) (?:call|number|ball|word)s?(?: or (?:less|fewer|under))?\)?(?:(?:[,;.]| (?=else|otherwise|or ))(.*))?$/i;
const AROUND_CONSOLATION =
  /^(?:(?:or else|else|otherwise|or|then|consolation(?: prize)?(?: of)?)[:,]? )+| consolation(?: prize)?$/gi;
/** Room for two prizes and the words between them. */
const LONGEST_JACKPOT = 4 * LIMITS.nameLength;

/** Reads `$1,000 within 52 calls, else $150` as a jackpot, and any other text as it is. */
export function readPrize(typed: string, { balls }: Variant): Prize {
  const text = tidy(typed);
  const [, prize, calls, rest = ''] = (text.length <= LONGEST_JACKPOT && JACKPOT.exec(text)) || [];
  if (prize === undefined || calls === undefined) return { prize: readLabel(text) };
  const otherwise = readLabel(rest.trim().replace(AROUND_CONSOLATION, ''));
  return {
    prize: readLabel(prize),
    within: readCount(calls, "A jackpot's number of calls", balls.length),
    ...(otherwise && { otherwise }),
  };
}

export function writePrize({ prize, within, otherwise }: Prize): string {
  if (within === undefined) return prize;
  return `${prize} within ${counted(within, 'call')}${otherwise ? `, else ${otherwise}` : ''}`;
}

export function isUnwonJackpot({ within, winners }: PlayedStage): boolean {
  return within !== undefined && winners.every(({ call }) => call > within);
}
