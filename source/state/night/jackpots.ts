import { omit, uniq } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Programme, Stage } from '../../engine/night/moves';
import type { PlayedStage } from '../../engine/night/night-game';
import { moneyIn, splitPrize } from '../../engine/night/prizes';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { abridged, counted, readCount } from '../../text/numbers';
import { attributeErrorTo, type QuestionField } from '../core/settings';

export type Prize = Pick<Stage, 'prize' | 'within' | 'otherwise'>;

const LABELS = { prize: 'Prize', within: 'Jackpot: within calls', otherwise: 'Prize after that' };

/** Whether a prize's text holds a limit on calls, as `$800 in 50 numbers` and `$550 in 53` do. */
export function statesLimit(text: string): boolean {
  const [, before = ''] =
    /^(.*?)\W*\b(?:with)?in \d+(?: ?$|[,;]| ?[(–—-]| (?:or|else|words?)\b)/i.exec(text) ?? [];
  return (
    /\b(?:with)?in (?:the first )?\d+ ?(?:(?:call|number|ball)s?\b|#)/i.test(text) ||
    moneyIn(before.replace(/ jackpot$/i, '')) !== undefined
  );
}

export function prizeFields({ prize, within, otherwise = '' }: Prize): QuestionField[] {
  return [
    { label: LABELS.prize, value: prize, leadsOn: within !== undefined },
    { label: LABELS.within, value: String(within ?? ''), hint: 'no limit', leadsOn: true },
    { label: LABELS.otherwise, value: otherwise, hint: 'none' },
  ];
}

/** The prize that the texts of `prizeFields` give. */
export function readPrize(
  [prize = '', within = '', otherwise = '']: readonly string[],
  { balls }: Variant,
): Prize {
  const inField = <T>(key: keyof Prize, read: () => T): T =>
    attributeErrorTo<Record<string, T>, T>({}, LABELS[key], read);
  const main = inField('prize', () => readOnePrize(prize));
  const after = inField('otherwise', () => readOnePrize(otherwise));
  if (within.trim() === '' && after === '') return { prize: main };
  return {
    prize: main || inField('prize', () => refuse('A jackpot needs a prize.')),
    within: inField('within', () => readCount(within, "A jackpot's number of calls", balls.length)),
    ...(after && { otherwise: after }),
  };
}

function readOnePrize(text: string): string {
  const prize = readLabel(text);
  return statesLimit(prize)
    ? refuse('Give the prize alone. The number of calls is asked for separately.')
    : prize;
}

export function writePrize({ prize, within, otherwise }: Prize): string {
  if (within === undefined) return prize;
  return `${prize} within ${counted(within, 'call')}${otherwise ? `, else ${otherwise}` : ''}`;
}

export function isUnwonJackpot({ within, winners }: PlayedStage): boolean {
  return within !== undefined && winners.every(({ call }) => call > within);
}

/** The prizes of a stage that are not amounts of money, and so are left out of every total. */
export function uncountedIn({ prize, otherwise = '' }: Prize): string[] {
  return [prize, otherwise].filter((text) => text !== '' && !splitPrize(text, 1));
}

export function describeUncounted(programme: Programme): string | undefined {
  const prizes = uniq(programme.flat().flatMap(uncountedIn)).map(quoted);
  return prizes.length > 0 ? `Not counted as money: ${abridged(prizes, 3).join(', ')}.` : undefined;
}

/** The night that another repeats: its programme, and the jackpots in that which were won. */
export type LastTime = { programme: Programme; won: readonly Stage[] };

/** A jackpot that has come from last time unchanged, with its place in the programme. */
export type Rollover = { game: number; index: number; question: string; fields: QuestionField[] };

export function rolloversIn({
  programme,
  lastTime,
}: {
  programme: Programme;
  lastTime: LastTime | undefined;
}): Rollover[] {
  const isAmong = (stages: readonly Stage[] = [], stage: Stage): boolean =>
    stages.some(
      (each) => each.pattern.name === stage.pattern.name && writePrize(each) === writePrize(stage),
    );
  return programme.flatMap((stages, game) =>
    stages.flatMap((stage, index) => {
      if (!stage.within || !isAmong(lastTime?.programme.flat(), stage)) return [];
      const wasWon = isAmong(lastTime?.won, stage);
      const was = writePrize({ ...stage, otherwise: '' });
      return {
        game,
        index,
        question: `Last time, the jackpot in game ${game + 1} was ${was}. ${wasWon ? 'It was won. What does it start again at?' : 'It was not won. What is it now?'}`,
        fields: prizeFields(wasWon ? { ...stage, prize: '' } : stage),
      };
    }),
  );
}

export function withJackpot(
  programme: Programme,
  { game, index }: Rollover,
  prize: Prize,
): Programme {
  const stage = { ...omit(programme[game]![index]!, ['within', 'otherwise']), ...prize };
  return programme.with(game, programme[game]!.with(index, stage));
}
