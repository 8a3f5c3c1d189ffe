import { capitalize } from 'es-toolkit';
import { readBalls } from '../../engine/bingo/calls';
import { findPattern } from '../../engine/bingo/patterns';
import { readCardNumber, writeRanges } from '../../engine/night/card-ranges';
import type { Direction } from '../../state/core/history';
import { withBookOf } from '../../state/night/books';
import { doubtsAboutSharing } from '../../state/night/claims';
import { cardOfHolder, firstToName, nameableWinners } from '../../state/night/holders';
import { describeUncalled } from '../../state/night/read-back';
import { claimOn } from '../../state/night/view';
import {
  describeCard,
  describeClaim,
  describeSurvey,
  describeUnequalShare,
} from '../../state/night/wording';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { readCount } from '../../text/numbers';
import type { Host } from './host';
import { boardLines, callsSoFar, cardLines, describeSituation } from './lines';

type Command = {
  usage: string;
  does: string;
  shortForm?: string;
  run: (host: Host, rest: string) => unknown;
};

const UNLESS_UNDONE = 'They will share it, unless you type undo.';

function call(host: Host, text: string): void {
  if (!host.record.setup.cage && text !== '') {
    refuse(
      'The balls are drawn here. Press Enter to call one, or type check and a number for a claim.',
    );
  }
  host.act(host.record.setup.cage ? { type: 'call-ball', text } : { type: 'call-next' });
}

function check(host: Host, text: string): void {
  const { view } = host;
  const isName = view.holders.size > 0 && /\p{L}/u.test(text);
  const card = isName ? cardOfHolder(view, text) : readCardNumber(text);
  const claim =
    claimOn(host.record, card) ??
    refuse(
      `${capitalize(view.variant.nouns.card)} ${card} is not in play. To add it, type in-play ${writeRanges(withBookOf(card, view))}`,
    );
  const advice = {
    win: ` Type win ${card} to record it.`,
    late: ` Type overrule ${card} to allow it.`,
    recorded: ' That is recorded already.',
    'not-yet': '',
  }[claim.outcome];
  host.say(
    ...cardLines(view.variant, claim.numbers, view.game.balls),
    describeClaim(claim, describeCard(view, card), view.variant) + advice,
    ...doubtsAboutSharing(view, card),
  );
}

function readBack(host: Host, text: string): void {
  const { variant, game } = host.view;
  const balls = readBalls(variant, text);
  host.noteRead(balls);
  for (const ball of balls) {
    host.say(`${variant.nameOf(ball)} has ${game.balls.includes(ball) ? '' : 'NOT '}been called.`);
  }
}

/** Records a winner by name. With several prizes open, the line begins with a pattern's name and a colon. */
function winner(host: Host, line: string, overrules = false): void {
  const { variant, game } = host.view;
  const [which = '', ...name] = line.split(':');
  const stage = game.openStages.find(
    ({ pattern }) => name.length > 0 && pattern.name === findPattern(which, variant)?.name,
  );
  if (!stage && game.openStages.length > 1) {
    refuse(
      `Several prizes are open. Type it like this: winner ${game.openStages[0]!.pattern.name}: NAME`,
    );
  }
  const won = stage ?? game.openStages[0];
  const read = won ? host.ballsRead(won.pattern) : [];
  const uncalled = describeUncalled(host.view, read);
  if (uncalled && !overrules) {
    refuse(`${uncalled}. Type overrule ${line} to allow it, or read alone to start another claim.`);
  }
  const unequal =
    won && describeUnequalShare(host.view, won, 'This one', game.completedOn(won, read));
  if (unequal) host.say(`${unequal} ${UNLESS_UNDONE}`);
  host.act({
    type: 'award-name',
    text: stage ? name.join(':') : line,
    stage: stage && game.stages.indexOf(stage),
    read,
    overruled: uncalled !== undefined,
  });
}

// `close` and `end` answer the reducer's question themselves, so that no line of a script is taken for the answer.

function close(host: Host, answer: string): void {
  host.act({ type: 'ask-to-close-stage' });
  if (!host.question) return;
  const isYes = /^y(es)?$/i.test(answer);
  if (!isYes) host.say(`${host.question.join(' ')} Type close yes to do that.`);
  host.answer(isYes);
}

function end(host: Host): void {
  host.act({ type: 'ask-to-finish' });
  host.say(...host.question!.slice(1));
  host.answer(true);
}

function correct(host: Host, rest: string): void {
  const [which = '', ...typed] = rest.split(' ');
  const call = readCount(which, 'The call', host.view.variant.balls.length);
  host.act({ type: 'correct-call', call, text: typed.join(' ') });
}

function travelTo(host: Host, direction: Direction, done: string): void {
  if (!host.act({ type: 'travel', direction })) return;
  host.say(`${done}. ${describeSituation(host.view)} ${callsSoFar(host.view)}`);
}

const award =
  (overruled: boolean) =>
  (host: Host, text: string): void => {
    const card = readCardNumber(text);
    const doubts = doubtsAboutSharing(host.view, card);
    host.say(...doubts.map((doubt) => `${doubt} ${UNLESS_UNDONE}`));
    host.act({ type: 'award-card', card, overruled });
  };

/** Takes a winning card's number and then a name, or a name alone for the winner who is next to be named. */
function nameWinner(host: Host, text: string): void {
  const winners = nameableWinners(host.view);
  const [, number, name = text] = /^(\d+)(?:[\s:,]+|$)(.*)/.exec(text) ?? [];
  const noun = host.view.variant.nouns.card;
  const index =
    number === undefined
      ? firstToName(winners)
      : winners.findIndex(({ card }) => card === readCardNumber(number));
  if (!winners[index]) {
    refuse(number ? `${capitalize(noun)} ${number} has not won.` : 'Nobody has won yet.');
  }
  host.act({
    type: 'name-winners',
    texts: winners.map((each) => each.name).with(index, readName(name)),
  });
}

function overrule(host: Host, text: string): void {
  if (host.record.setup.pack !== undefined && !/\p{L}/u.test(text)) award(true)(host, text);
  else winner(host, text, true);
}

/** The short forms are the keys of the full screen. */
export const COMMANDS: readonly Command[] = [
  {
    usage: 'call',
    does: 'Call a ball. An empty line does too. With a real cage, type the ball: 42 or n42',
    run: call,
  },
  { usage: 'check CARD', does: 'Check a claim', shortForm: 'v', run: check },
  { usage: 'check NAME', does: "Check it by the holder's name", run: check },
  { usage: 'win CARD', does: 'Record a win', run: award(false) },
  { usage: 'overrule CARD', does: 'Allow a late claim', run: overrule },
  {
    usage: 'overrule NAME',
    does: 'Allow a claim with a number that was not called',
    run: overrule,
  },
  { usage: 'winner NAME', does: 'Record a winner by name', run: winner },
  {
    usage: 'name CARD NAME',
    does: "Give or correct a winner's name. Without a card, it is the latest",
    run: nameWinner,
  },
  {
    usage: 'price AMOUNT',
    does: 'Give the price of a book',
    run: (host, text) => host.act({ type: 'set-price', text }),
  },
  {
    usage: 'read NUMBERS',
    does: 'Shop-bought: check the numbers that are read out',
    run: readBack,
  },
  {
    usage: 'answer',
    does: 'Give the answer to the latest clue',
    run: (host) => host.act({ type: 'reveal' }),
  },
  {
    usage: 'close',
    does: 'Go to the next prize, or end the game',
    shortForm: 'c',
    run: close,
  },
  { usage: 'next', does: 'Start the next game', run: (host) => host.act({ type: 'next-game' }) },
  {
    usage: 'history',
    does: "List this game's calls in order",
    shortForm: 'h',
    run: (host) => host.say(callsSoFar(host.view)),
  },
  {
    usage: 'board',
    does: 'List them as the board does',
    run: (host) => host.say(...boardLines(host.view)),
  },
  {
    usage: 'tally',
    does: 'Count how many are one away. tally names says whose they are',
    shortForm: 't',
    run: (host, rest) => host.say(describeSurvey(host.record, /^names?$/i.test(rest))),
  },
  { usage: 'correct CALL BALL', does: 'Correct a ball from a real cage', run: correct },
  {
    usage: 'in-play RANGES',
    does: 'Change the numbers in play',
    run: (host, text) => host.act({ type: 'set-cards-in-play', text }),
  },
  {
    usage: 'programme FILE',
    does: 'Take the games to come from a programme of the whole night',
    run: (host, path) =>
      host.act({
        type: 'set-programme',
        programme: host.services.readProgramme(path, host.view.variant),
      }),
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
    run: (host) => host.say(...COMMANDS.map(({ usage, does }) => usage.padEnd(19) + does)),
  },
];
