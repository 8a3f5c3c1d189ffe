import { nightFor, type NightRecord } from '../../state/night/record';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { checkForQuit, type Dialogue, sayingWhyNot } from '../dialogue';
import { recorder } from '../recorder';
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
  if (isAuto) playOut(host);
  while (!host.view.isOver) {
    const line = checkForQuit(await dialogue.hear());
    sayingWhyNot(dialogue, () => run(host, line));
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

function playOut(host: Host): void {
  const night = nightFor(host.record);
  const add = recorder(host.record, (record) => host.goTo(record));
  while (!night.isOver) {
    const move = night.automaticMove();
    night.apply(move);
    add(move);
    host.tell(move);
  }
}
