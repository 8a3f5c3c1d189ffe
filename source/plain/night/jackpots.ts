import type { Programme } from '../../engine/night/moves';
import { variantFor } from '../../state/bingo/kind-settings';
import { readPrize, rolloversIn, withJackpot } from '../../state/night/jackpots';
import type { NightSettings } from '../../state/night/settings';
import { ask, type Dialogue } from '../dialogue';

/** Asks for the amount and the calls of each jackpot of a night that is repeated. */
export async function askForJackpots(
  dialogue: Dialogue,
  settings: NightSettings,
): Promise<Programme> {
  let { programme } = settings;
  for (const rollover of rolloversIn(settings)) {
    dialogue.say(rollover.question);
    const texts = rollover.fields.map(({ value }) => value);
    for (const [index, label] of ['The prize?', 'Within how many calls?'].entries()) {
      const question = texts[index] ? `${label} An empty line keeps ${texts[index]}.` : label;
      programme = await ask(dialogue, question, (line) => {
        const text = line.trim() || texts[index]!;
        const prize = readPrize(texts.with(index, text), variantFor(settings));
        texts[index] = text;
        return withJackpot(programme, rollover, prize);
      });
    }
  }
  return programme;
}
