import { BALL_COUNT } from '../../engine/bingo/balls';
import { nightFor, type NightRecord } from '../../state/night/record';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { checkForQuit, type Dialogue, sayingWhyNot } from '../dialogue';
import { COMMANDS } from './commands';
import { Host, type HostServices } from './host';
import { describeSituation, nightSummary } from './lines';

/** The keys of the full screen work as words too. */
const SHORT_FORMS: Record<string, string> = {
  v: 'check',
  c: 'close',
  h: 'history',
  t: 'tally',
  u: 'undo',
  U: 'redo',
  f: 'end',
  '?': 'help',
};

export async function playNight(
  start: NightRecord,
  dialogue: Dialogue,
  isAuto: boolean,
  services: HostServices,
): Promise<void> {
  const host = new Host(start, dialogue.say, services);
  if (!host.view.isOver) {
    if (host.view.seal) dialogue.say(`Seal: ${host.view.seal}`);
    if (!isAuto) {
      dialogue.say(
        `${start.setup.cage ? 'Type each ball as it comes out' : 'Press Enter to call a ball'}. Type help for the other commands.`,
      );
    }
    dialogue.say(describeSituation(host.view));
  }
  while (!host.view.isOver) {
    if (isAuto) run(host, automaticLine(host));
    else {
      const line = checkForQuit(await dialogue.hear());
      sayingWhyNot(dialogue, () => run(host, line));
    }
  }
  dialogue.say(...nightSummary(host.record, false));
}

function run(host: Host, typed: string): void {
  const line = tidy(typed);
  const [word = '', ...rest] = (
    /^$|^[a-z]? ?\d+$/i.test(line) && !/^v/i.test(line) ? `call ${line}` : line
  )
    .trim()
    .split(' ');
  const name = Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word.toLowerCase();
  const command =
    COMMANDS.find(({ usage }) => usage.split(' ')[0] === name) ??
    refuse(`${quoted(word)} is not a command. Type help to list them.`);
  command.run(host, rest.join(' '));
}

/** What a host would type if every winning card in play were claimed at once. */
function automaticLine({ record, view: { game, stage, programme, nextStages } }: Host): string {
  if (!stage) return nextStages && game.number < programme.length ? 'next' : 'end';
  const complete = record.setup.pack === undefined ? [] : nightFor(record).survey().complete;
  const unpaid = complete.find((card) => !stage.winners.some((winner) => winner.card === card));
  if (unpaid !== undefined) return `overrule ${unpaid}`;
  return stage.winners.length > 0 || game.balls.length === BALL_COUNT ? 'close yes' : 'call';
}
