import { isFinished } from '../../state/games/games';
import type { NightRecord } from '../../state/night/record';
import { nightView, sealOfNight } from '../../state/night/view';
import { quoted, tidy } from '../../text/clean';
import { refuse, unlessRefused } from '../../text/input-error';
import { matchNames } from '../../text/names';
import type { PlainServices } from '../controller';
import { checkForQuit, sayingWhyNot } from '../dialogue';
import { COMMANDS } from './commands';
import { Host } from './host';
import { describeSituation, lastMoveLines, nightSummary } from './lines';

export async function playNight(start: NightRecord, services: PlainServices): Promise<void> {
  const { dialogue, isAuto, secondsPerCall } = services;
  const host = new Host(start, services, lastMoveLines);
  const view = nightView(start);
  if (!view.isOver) {
    const seal = sealOfNight(start);
    if (seal) dialogue.say(`Seal: ${seal}`);
    const { ball } = view.variant.nouns;
    const howToCall = start.setup.cage
      ? `Type each ${ball} as it comes out`
      : `Press Enter to call a ${ball}`;
    if (!isAuto) dialogue.say(`${howToCall}. Type help for the other commands.`);
    dialogue.say(describeSituation(view));
  }

  while (!isFinished(host.record)) {
    if (isAuto) {
      host.act({ type: 'host-automatically', until: secondsPerCall ? 'call' : 'game' });
      await waitToCall(host, isFinished(host.record) ? 0 : (secondsPerCall ?? 0));
    } else {
      const line = await dialogue.hear();
      sayingWhyNot(dialogue, () => obey(host, tidy(line)));
    }
  }
  dialogue.say(...nightSummary(host.record, false));
}

/** Keeps the pace and, as in the full screen, leaves a second after the voice has finished. */
async function waitToCall({ services: { wait }, spoken }: Host, seconds: number): Promise<void> {
  await Promise.all([wait(1000 * seconds), spoken?.then(() => wait(1000 * Math.min(1, seconds)))]);
}

/** Runs a typed line. An empty one, or a ball, is a call. `v` is no ball's letter, as it checks a claim. */
function obey(host: Host, line: string): void {
  const { variant } = host.view;
  const ball =
    host.record.setup.cage &&
    variant.typedAs === 'text' &&
    unlessRefused(() => variant.readBall(line));
  // `help` is still a command when the list has "Help!".
  const isWord =
    ball && (!commandNamed(line) || matchNames([variant.nameOf(ball)], line).length > 0);
  if (!isWord) checkForQuit(line);
  const isCall = isWord || /^$|^[a-uw-z]? ?\d+$/i.test(line);
  const [word = '', ...rest] = (isCall ? `call ${line}` : line).trim().split(' ');
  const command =
    commandNamed(word) ?? refuse(`${quoted(word)} is not a command. Type help to list them.`);
  command.run(host, rest.join(' '));
}

function commandNamed(word: string): (typeof COMMANDS)[number] | undefined {
  return COMMANDS.find(
    ({ usage, shortForm }) => word === shortForm || word.toLowerCase() === usage.split(' ')[0],
  );
}
