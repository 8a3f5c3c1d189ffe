import { BALL_COUNT, readBall } from '../../engine/bingo/balls';
import { readCardNumber, readRanges } from '../../engine/bingo/card-ranges';
import { describeCorrection } from '../../state/night/call-history';
import { nightFor, programmeChange } from '../../state/night/record';
import {
  describeSurvey,
  describeVerdict,
  outcomeFor,
  verdictOn,
  writeRanges,
} from '../../state/night/view';
import { travelled } from '../../state/session';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { readCount } from '../../text/numbers';
import type { Host } from './host';
import { boardLines, cardLines, describeCalls, describeSituation } from './lines';

export type Command = { usage: string; does: string; run: (host: Host, rest: string) => void };

function call(host: Host, ball: string): void {
  if (host.record.setup.cage) return host.make({ type: 'call', ball: readBall(ball) });
  if (ball !== '') {
    refuse(
      'The balls are drawn here. Press Enter to call one, or type check and a number for a claim.',
    );
  }
  host.make(nightFor(host.record).nextCall());
}

function check(host: Host, number: string): void {
  const card = readCardNumber(number);
  const verdict = verdictOn(host.record, card);
  const advice = {
    win: ` Type win ${card} to record it.`,
    late: ` Type overrule ${card} to allow it.`,
    recorded: ' That is recorded already.',
    'not-yet': '',
  }[outcomeFor(host.record, card)];
  host.say(
    ...cardLines(verdict.numbers, host.view.game.balls),
    describeVerdict(verdict, card, host.view.stage!.pattern) + advice,
  );
}

function close(host: Host, answer: string): void {
  if (host.view.stage?.winners.length === 0 && !/^y(es)?$/i.test(answer)) {
    refuse('Nobody has won this stage. Type close yes to close it with no winner.');
  }
  host.make({ type: 'close-stage' });
}

function next(host: Host): void {
  host.make({ type: 'next-game' });
}

function correct(host: Host, rest: string): void {
  const [which = '', ...typed] = rest.split(' ');
  const before = host.view.game;
  const move = {
    type: 'correct-call',
    call: readCount(which, 'The call', BALL_COUNT),
    ball: readBall(typed.join('')),
  } as const;
  host.make(move);
  host.say(describeCorrection(move.call, before, host.view.game).text);
}

function travel(host: Host, direction: 'undo' | 'redo'): void {
  host.goTo(travelled(host.record, direction, false));
  host.say(
    `${direction === 'undo' ? 'Undone' : 'Redone'}. ${describeSituation(host.view)} ${describeCalls(host.view.game)}`,
  );
}

function setInPlay(host: Host, ranges: string): void {
  host.make({ type: 'set-in-play', inPlay: readRanges(ranges) });
  host.say(`The cards in play are ${writeRanges(host.view.inPlay!)}.`);
}

function setProgramme(host: Host, path: string): void {
  host.make(programmeChange(host.record, host.services.readProgramme(path)));
  host.say(`The programme is changed. ${describeSituation(host.view)}`);
}

export const COMMANDS: readonly Command[] = [
  {
    usage: 'call',
    does: 'Call a ball. An empty line does too. With a real cage, type the ball: 42 or n42',
    run: call,
  },
  { usage: 'check CARD', does: 'Check a claim', run: check },
  {
    usage: 'win CARD',
    does: "Record a card's win",
    run: (host, card) =>
      host.make({ type: 'award-card', card: readCardNumber(card), overruled: false }),
  },
  {
    usage: 'overrule CARD',
    does: 'Allow a late claim',
    run: (host, card) =>
      host.make({ type: 'award-card', card: readCardNumber(card), overruled: true }),
  },
  {
    usage: 'winner NAME',
    does: 'Record a winner by name',
    run: (host, name) => host.make({ type: 'award-name', name: readName(name) }),
  },
  { usage: 'close', does: 'Close the stage', run: close },
  { usage: 'next', does: 'Start the next game', run: next },
  {
    usage: 'history',
    does: "List this game's calls in order",
    run: (host) => host.say(describeCalls(host.view.game)),
  },
  {
    usage: 'board',
    does: 'List them by letter',
    run: (host) => host.say(...boardLines(host.view.game)),
  },
  {
    usage: 'tally',
    does: 'Count the cards that are one away',
    run: (host) => host.say(describeSurvey(host.record)),
  },
  { usage: 'correct CALL BALL', does: 'Correct a ball from a real cage', run: correct },
  { usage: 'in-play RANGES', does: 'Change the cards in play', run: setInPlay },
  {
    usage: 'programme FILE',
    does: 'Take the games to come from a programme of the whole night',
    run: setProgramme,
  },
  { usage: 'undo', does: 'Take the last move back', run: (host) => travel(host, 'undo') },
  { usage: 'redo', does: 'Make it again', run: (host) => travel(host, 'redo') },
  { usage: 'end', does: 'Finish the night', run: (host) => host.make({ type: 'end-night' }) },
  {
    usage: 'help',
    does: 'List these. quit stops, to resume later',
    run: (host) => host.say(...COMMANDS.map(({ usage, does }) => usage.padEnd(19) + does)),
  },
];
