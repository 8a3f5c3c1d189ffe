import { readCardNumber } from '../../engine/night/card-ranges';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { type AppState, notify } from '../app-state';
import { recordOf } from '../games/session';
import { makeMove } from './moves';
import { nightView, type NightView } from './view';

/** Of the winning cards with no printed name, the latest that has not been given one, or else the latest. */
export function cardToName({ games, holders }: NightView): number | undefined {
  const winners = games
    .flatMap(({ stages }) => stages.flatMap((stage) => stage.winners))
    .filter(({ card }) => card !== undefined && !holders.has(card));
  return (winners.findLast(({ name }) => !name) ?? winners.at(-1))?.card;
}

/** Takes a name, or a winning card's number and then a name. */
export function nameWinner(state: AppState, text: string): AppState {
  const view = nightView(recordOf(state, 'night'));
  const noun = view.variant.nouns.card;
  const [, number, rest = text] = /^\s*(\d+)(?:[\s:,]+|$)(.*)/.exec(text) ?? [];
  const card =
    number === undefined
      ? (cardToName(view) ?? refuse(`No ${noun} without a name has won.`))
      : readCardNumber(number);
  const name = readName(rest);
  return notify(
    makeMove(state, { type: 'name-winner', card, name }),
    `${name} holds ${noun} ${card}.`,
  );
}
