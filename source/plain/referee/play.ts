import { noop } from 'es-toolkit';
import { answeredWith } from '../../state/app/prompt';
import { lastMove } from '../../state/core/history';
import type { ActionOf, ScreenOf } from '../../state/core/screens';
import { namesIn } from '../../state/formats/game-view';
import { withTournament, type TournamentRecord } from '../../state/formats/record';
import { canBeDrawn, roundOf, tournamentView, type TournamentView } from '../../state/formats/view';
import { announceResult, describeChoice } from '../../state/formats/words';
import { isFinished, progressOf } from '../../state/games/games';
import { markdownOf } from '../../state/games/results';
import { describeAmended } from '../../state/referee/amendments';
import { candidatesFor, PICKINGS } from '../../state/referee/picker';
import { placeOfSeed } from '../../state/referee/reducer';
import { gameOfResult } from '../../state/referee/result';
import type { Amendment } from '../../state/referee/screens';
import { findGame, findPlayer, readRuling } from '../../state/referee/typed-answers';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { matchNames } from '../../text/names';
import { readCount } from '../../text/numbers';
import { Controller, type PlainServices } from '../controller';
import { ask, sayingWhyNot, type Dialogue } from '../dialogue';
import { lines, winnerLines } from '../formats/lines';
import { askForSeed, meetingLine } from '../tournament/lines';

type Referee = Controller<'tournament'>;
type Command = (referee: Referee, dialogue: Dialogue) => Promise<void> | void;

const COMMANDS = new Map<string, Command>([
  ['correct', amending('result')],
  ['away', amending('away')],
  ['back', amending('back')],
  ['table', amending('table')],
  ['rename', amending('name')],
  ['latecomer', amending('latecomer')],
  ['withdraw', amending('withdrawal')],
  ['finish', starting({ type: 'ask-to-finish' })],
  ['delay', starting({ type: 'ask-for-delay' })],
  ['pair', starting({ type: 'ask-to-pair-again' })],
  ['absent', amending('absence')],
  ['swap', amending('swap')],
  ['undo', undo],
  ['find', recordGameByName],
  ['share', ({ record }, { say }) => say(markdownOf(record))],
]);
const OPEN_GAME = { screen: 'referee', type: 'open-game' } as const;
const INTRODUCTION = [
  'To put something right, type one of these at any question: correct, rename, latecomer, undo.',
  "Also: withdraw, find (to record anybody's next game) and share (for the results as Markdown).",
  'To end early, as things stand: finish.',
];

const SWISS_INTRODUCTION =
  'To change a round: absent (or back again), swap (two players) and pair (all of it afresh).';
const ABOUT_TABLES =
  'If somebody is not here: away, and then back. To say where a game is played: table.';

/** The referee has answered a question with a command. */
class Interruption extends Error {
  constructor(readonly command: Command) {
    super();
  }
}

/** Asks for results until a command interrupts, carries that out, and starts the round again. */
export async function refereeTournament(
  start: TournamentRecord,
  services: PlainServices,
): Promise<void> {
  const { dialogue, isAuto, isAtTerminal } = services;
  const referee = new Controller<'tournament'>(start, services, describeLastMove);
  const interruptible: Dialogue = {
    ...dialogue,
    async hear() {
      const line = await dialogue.hear();
      const command = COMMANDS.get(line.trim().toLowerCase());
      if (command) throw new Interruption(command);
      return line;
    },
  };
  const isReopened = isAtTerminal && !isAuto && isFinished(start);
  if (isReopened || !isFinished(start)) dialogue.say(...INTRODUCTION);
  if (start.setup.format === 'swiss' && !isFinished(start)) dialogue.say(SWISS_INTRODUCTION);
  if (start.setup.venueTables && !isFinished(start)) dialogue.say(ABOUT_TABLES);
  if (start.setup.startTime && !isFinished(start)) {
    dialogue.say('To put the timetable back: delay.');
  }
  for (;;) {
    try {
      await recordRounds(referee, interruptible);
      if (isReopened) await ask(interruptible, 'Press Enter to finish.', noop);
      return;
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      referee.closeDialogs();
      await error.command(referee, dialogue);
      referee.closeDialogs();
    }
  }
}

function describeLastMove(record: TournamentRecord): string[] {
  const move = lastMove(record)!;
  const view = tournamentView(record);
  const { lastGame, names } = view;
  const isResult =
    'round' in move && !['correction', 'new-result', 'late-correction'].includes(move.type);
  return [isResult && lastGame ? announceResult(lastGame, names) : describeAmended(move, view)];
}

async function recordRounds(referee: Referee, dialogue: Dialogue): Promise<void> {
  const { say } = dialogue;
  const view = (): TournamentView => tournamentView(referee.record);
  for (let round = view().currentRound; round; round = view().currentRound) {
    say(...lines.roundStart(view(), round.id));
    while (!roundOf(view(), round.id).isFinished) {
      await recordGameBySeed(referee, dialogue);
    }
    say(...winnerLines(roundOf(view(), round.id), view().names), ...lines.standings(view(), round));
  }
  say(...lines.finale(view()));
}

async function recordGameBySeed(referee: Referee, dialogue: Dialogue): Promise<void> {
  const view = tournamentView(referee.record);
  const round = withTournament(referee.record, ({ schedule }) => {
    const { playerCount, unplayed } = schedule.currentRound!;
    return { playerCount, unplayed };
  });
  dialogue.say(...lines.venue(view));
  await askForSeed(dialogue, round, (seed) =>
    referee.attempt({ ...OPEN_GAME, game: placeOfSeed(referee.record, seed) }),
  );
  dialogue.say(meetingLine(namesIn(gameOfResult(referee.state), view.names)));
  while (referee.screen.name === 'result') await askForRuling(referee, dialogue);
}

function askForRuling(referee: Referee, dialogue: Dialogue): Promise<void> {
  const { setup } = referee.record;
  const view = tournamentView(referee.record);
  const names = namesIn(gameOfResult(referee.state), view.names);
  const orDraw = canBeDrawn(view, gameOfResult(referee.state)) ? 'd for a draw, ' : '';
  const question = setup.scores
    ? `The score, with ${names[0]} first, such as ${view.exampleScore}? Or x1, x2 or xx for a forfeit:`
    : `Who won? 1 for ${names[0]}, 2 for ${names[1]}, ${orDraw}or x1 or x2 for the one who forfeits:`;
  return ask(dialogue, question, (line) =>
    referee.attempt({ screen: 'result', type: 'rule', ruling: readRuling(line, names, setup) }),
  );
}

function undo(referee: Referee, { say }: Dialogue): void {
  if (referee.dispatch({ screen: 'referee', type: 'travel', direction: 'undo' })) {
    say(`Undone. ${progressOf(referee.record)}`);
  }
}

/** A seed reaches only the current round's games, and a name reaches any that can be played. */
async function recordGameByName(referee: Referee, dialogue: Dialogue): Promise<void> {
  await askUnlessEmpty(dialogue, 'Whose game?', (text) => {
    const view = tournamentView(referee.record);
    dialogue.say(describeChoice(findGame(view, text), view));
    referee.attempt({ screen: 'referee', type: 'find', text }, OPEN_GAME);
  });
  if (referee.screen.name === 'result') await askForRuling(referee, dialogue);
}

/** The command that starts an amendment. */
function amending(amendment: Amendment): Command {
  return starting({ type: 'start-amendment', amendment });
}

/** Puts into words whichever of the prompt, the picker and the confirmation the reducer opens. */
function starting(action: ActionOf<'referee'>): Command {
  return async (referee, dialogue) => {
    const before = referee.record;
    referee.dispatch({ screen: 'referee', ...action });
    const opened = referee.screen;
    if (opened.name === 'prompt') await answerPrompt(referee, dialogue, opened);
    if (referee.screen.name === 'picker') await pickCandidate(referee, dialogue, referee.screen);
    if (referee.screen.name === 'prompt' && opened.name !== 'prompt') {
      await answerPrompt(referee, dialogue, referee.screen);
    }
    await askToConfirm(referee, dialogue);
    if (referee.record === before) dialogue.say('Nothing is changed.');
  };
}

/** Asks for each field in turn. An empty line goes back, or keeps the value that a later field has. */
async function answerPrompt(
  referee: Referee,
  dialogue: Dialogue,
  { question, answer, fields }: ScreenOf<'prompt'>,
): Promise<void> {
  const send = (texts: string[]): void =>
    referee.attempt({ type: 'go-back' }, answeredWith(answer, texts[0]!, texts));
  if (!fields) return askUnlessEmpty(dialogue, question, (text) => send([text]));
  dialogue.say(question);
  const texts: string[] = [];
  for (const { label, value } of fields) {
    const asked = value ? `${label}? An empty line keeps ${value}.` : label;
    const text = await ask(dialogue, asked, (line) => line.trim() || value);
    if (text === '') return;
    texts.push(text);
  }
  sayingWhyNot(dialogue, () => send(texts));
}

async function askToConfirm(referee: Referee, dialogue: Dialogue): Promise<void> {
  const { screen } = referee;
  if (screen.name !== 'confirm') return;
  dialogue.say(...screen.lines);
  await ask(dialogue, 'Type y or n:', (line) => {
    if (line.trim().toLowerCase() === screen.other?.key) {
      referee.attempt({ screen: 'confirm', type: 'answer-otherwise' });
    } else if (readYes(line)) referee.attempt({ screen: 'confirm', type: 'agree' });
  });
}

/** Asks the picker's question, and any that follows from it. */
async function pickCandidate(
  referee: Referee,
  dialogue: Dialogue,
  picker: ScreenOf<'picker'>,
): Promise<void> {
  const { amendment } = picker;
  const candidates = candidatesFor(referee.record, picker);
  const labels = candidates.map(({ label }) => label);
  const isGames = amendment === 'result';
  dialogue.say(
    PICKINGS[amendment].title,
    ...candidates.map(({ label, note }, at) => `${at + 1} ${label}${note ? ` (${note})` : ''}`),
  );
  if (isGames) dialogue.say('Add s after the number to type a score, a draw or a forfeit.');
  // Several people can be absent, with commas between.
  let others: number[] = [];
  await askUnlessEmpty(dialogue, 'Type its number, or press Enter to go back:', (typed) => {
    const isSeveral = amendment === 'absence' && matchNames(labels, typed, 'part').length === 0;
    const [line = '', ...rest] = isSeveral ? typed.split(',') : [typed];
    const indexOf = (text: string): number =>
      !isGames && /\p{L}/u.test(text)
        ? findPlayer(labels, text)
        : readCount(text, 'The number', labels.length) - 1;
    others = rest.map(indexOf);
    const number = line.replace(/\s*s\s*$/i, '');
    const index = indexOf(isGames ? number : line);
    const type = isGames && number !== line ? 'retype-result' : 'pick-candidate';
    referee.attempt({ type: 'highlight', index }, { screen: 'picker', type });
  });
  const { screen } = referee;
  if (screen.name === 'picker' && screen.amendment !== amendment) {
    if (amendment !== 'attendance') await pickCandidate(referee, dialogue, screen);
  }
  for (const index of others) {
    if (referee.screen.name !== 'picker' || referee.screen.amendment !== amendment) return;
    referee.attempt({ type: 'highlight', index }, { screen: 'picker', type: 'pick-candidate' });
    await pickCandidate(referee, dialogue, referee.screen);
  }
}

function askUnlessEmpty(
  dialogue: Dialogue,
  question: string,
  use: (line: string) => void,
): Promise<void> {
  return ask(dialogue, question, (line) => (line.trim() === '' ? undefined : use(line)));
}

function readYes(line: string): boolean {
  if (!/^\s*(y|yes|n|no)\s*$/i.test(line)) refuse(`${quoted(line)} is neither y nor n.`);
  return /y/i.test(line);
}
