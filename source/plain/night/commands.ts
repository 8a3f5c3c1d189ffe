import { BALL_COUNT } from '../../engine/bingo/balls';
import { readCardNumber } from '../../engine/bingo/card-ranges';
import type { Direction } from '../../state/common-actions';
import {
  describeSurvey,
  describeVerdict,
  nightView,
  outcomeFor,
  verdictOn,
} from '../../state/night/view';
import type { ActionOf } from '../../state/screens';
import { refuse } from '../../text/input-error';
import { readCount } from '../../text/numbers';
import type { Controller } from '../controller';
import { boardLines, cardLines, describeCalls, describeSituation } from './lines';

export type Host = Controller<'night'>;
type Command = {
  usage: string;
  does: string;
  shortForm?: string;
  run: (host: Host, rest: string) => unknown;
};

const act = (host: Host, action: ActionOf<'night'>): boolean =>
  host.dispatch({ screen: 'night', ...action });
const say = (host: Host, ...lines: string[]): void => host.services.dialogue.say(...lines);

function call(host: Host, text: string): void {
  if (!host.record.setup.cage && text !== '') {
    refuse(
      'The balls are drawn here. Press Enter to call one, or type check and a number for a claim.',
    );
  }
  act(host, host.record.setup.cage ? { type: 'call-ball', text } : { type: 'call-next' });
}

function check(host: Host, number: string): void {
  const card = readCardNumber(number);
  const verdict = verdictOn(host.record, card);
  const { game, stage } = nightView(host.record);
  const advice = {
    win: ` Type win ${card} to record it.`,
    late: ` Type overrule ${card} to allow it.`,
    recorded: ' That is recorded already.',
    'not-yet': '',
  }[outcomeFor(host.record, card)];
  say(
    host,
    ...cardLines(verdict.numbers, game.balls),
    describeVerdict(verdict, card, stage!.pattern) + advice,
  );
}

// A script's next line is never an answer, so these two carry their own.

function close(host: Host, answer: string): void {
  act(host, { type: 'ask-to-close-stage' });
  if (!host.question) return;
  const isYes = /^y(es)?$/i.test(answer);
  if (!isYes) say(host, `${host.question.join(' ')} Type close yes to do that.`);
  host.answer(isYes);
}

function end(host: Host): void {
  act(host, { type: 'ask-to-finish' });
  say(host, ...host.question!.slice(1));
  host.answer(true);
}

function correct(host: Host, rest: string): void {
  const [which = '', ...typed] = rest.split(' ');
  act(host, {
    type: 'correct-call',
    call: readCount(which, 'The call', BALL_COUNT),
    text: typed.join(' '),
  });
}

function travelTo(host: Host, direction: Direction, done: string): void {
  if (!act(host, { type: 'travel', direction })) return;
  const view = nightView(host.record);
  say(host, `${done}. ${describeSituation(view)} ${describeCalls(view.game)}`);
}

const award =
  (overruled: boolean) =>
  (host: Host, card: string): boolean =>
    act(host, { type: 'award-card', card: readCardNumber(card), overruled });

/** The short forms are the keys of the full screen. */
export const COMMANDS: readonly Command[] = [
  {
    usage: 'call',
    does: 'Call a ball. An empty line does too. With a real cage, type the ball: 42 or n42',
    run: call,
  },
  { usage: 'check CARD', does: 'Check a claim', shortForm: 'v', run: check },
  { usage: 'win CARD', does: "Record a card's win", run: award(false) },
  { usage: 'overrule CARD', does: 'Allow a late claim', run: award(true) },
  {
    usage: 'winner NAME',
    does: 'Record a winner by name',
    run: (host, text) => act(host, { type: 'award-name', text }),
  },
  { usage: 'close', does: 'Close the stage', shortForm: 'c', run: close },
  { usage: 'next', does: 'Start the next game', run: (host) => act(host, { type: 'next-game' }) },
  {
    usage: 'history',
    does: "List this game's calls in order",
    shortForm: 'h',
    run: (host) => say(host, describeCalls(nightView(host.record).game)),
  },
  {
    usage: 'board',
    does: 'List them by letter',
    run: (host) => say(host, ...boardLines(nightView(host.record).game)),
  },
  {
    usage: 'tally',
    does: 'Count the cards that are one away',
    shortForm: 't',
    run: (host) => say(host, describeSurvey(host.record)),
  },
  { usage: 'correct CALL BALL', does: 'Correct a ball from a real cage', run: correct },
  {
    usage: 'in-play RANGES',
    does: 'Change the cards in play',
    run: (host, text) => act(host, { type: 'set-cards-in-play', text }),
  },
  {
    usage: 'programme FILE',
    does: 'Take the games to come from a programme of the whole night',
    run: (host, path) =>
      act(host, { type: 'set-programme', programme: host.services.readProgramme(path) }),
  },
  {
    usage: 'undo',
    does: 'Take the last move back',
    shortForm: 'u',
    run: (host) => travelTo(host, 'undo', 'Undone'),
  },
  {
    usage: 'redo',
    does: 'Make it again',
    shortForm: 'U',
    run: (host) => travelTo(host, 'redo', 'Redone'),
  },
  { usage: 'end', does: 'Finish the night', shortForm: 'f', run: end },
  {
    usage: 'help',
    does: 'List these. quit stops, to resume later',
    shortForm: '?',
    run: (host) => say(host, ...COMMANDS.map(({ usage, does }) => usage.padEnd(19) + does)),
  },
];
