import { Bracket, bracketWaves, checkThirdPlace } from './bracket';
import { openingSeeding, seatField } from './elimination';
import type { Format, FormatRules } from './format';
import type { FormatContext } from './format-context';

/** A tournament that a player leaves after one loss. */
class Knockout extends Bracket implements Format {
  readonly standings = [];
  readonly admitsLatecomers = 'into-byes';

  constructor(context: FormatContext) {
    const field = openingSeeding(context);
    const { bracket, thirdPlace } = context.setup;
    super(context, { size: field.length, isFixed: bracket === 'fixed', hasThirdPlace: thirdPlace });
    seatField(context, this.rounds[0]!, field);
  }
}

export const knockoutRules: FormatRules = {
  title: 'Knockout',
  summary: 'One loss, and you are out.',
  options: ['bracket', 'thirdPlace'],
  check: ({ thirdPlace, entrants }) => checkThirdPlace(thirdPlace, entrants.length),
  size: ({ entrants, thirdPlace }) => ({
    waves: bracketWaves(entrants.length, thirdPlace),
    fewestGames: 1,
  }),
  create: (context) => new Knockout(context),
};
