import { noop } from 'es-toolkit';
import { isFinished, markdownOf, progressOf } from '../../state/games/games';
import { lastMove } from '../../state/games/history';
import type { Action, ScreenOf } from '../../state/screens';
import { describeAmended } from '../../state/tournament/amendments';
import { namesIn } from '../../state/tournament/game-view';
import { gameOfMatch } from '../../state/tournament/match';
import { candidatesFor, PICKINGS } from '../../state/tournament/picker';
import { type TournamentRecord, withTournament } from '../../state/tournament/record';
import type { Amendment } from '../../state/tournament/screens';
import { findGame, findPlayer, readRuling } from '../../state/tournament/typed-answers';
import { roundOf, tournamentView, type TournamentView } from '../../state/tournament/view';
import { announceResult, describeChoice } from '../../state/tournament/words';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readCount } from '../../text/numbers';
import { Controller, type PlainServices } from '../controller';
import { ask, type Dialogue } from '../dialogue';
import { askForSeed, lines, winnerLines } from './lines';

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
  ['finish', finish],
  ['absent', amending('absence')],
  ['swap', amending('swap')],
  ['undo', undo],
  ['find', recordGameByName],
  ['share', ({ record }, { say }) => say(markdownOf(record))],
]);
const PLAY_GAME: Action = { screen: 'tournament', type: 'play-game' };
const INTRODUCTION = [
  'To put something right, type one of these at any question: correct, rename, latecomer, undo.',
  "Also: withdraw, find (to record anybody's next game) and share (for the results as Markdown).",
  'To end early, as things stand: finish.',
];

const SWISS_INTRODUCTION =
  'Until a round has a result: absent (for that round, or back again) and swap (two players).';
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
  if (start.setup.tables && !isFinished(start)) dialogue.say(ABOUT_TABLES);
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
  const round = withTournament(referee.record, ({ psr }) => {
    const { playerCount, unplayed } = psr.currentRound!;
    return { playerCount, unplayed };
  });
  dialogue.say(...lines.venue(view));
  await askForSeed(dialogue, round, (seed) =>
    referee.attempt({ screen: 'tournament', type: 'type-seed', typed: String(seed) }, PLAY_GAME),
  );
  dialogue.say(lines.meeting(gameOfMatch(referee.state), view.names));
  while (referee.screen.name === 'match') await askForRuling(referee, dialogue);
}

function askForRuling(referee: Referee, dialogue: Dialogue): Promise<void> {
  const { setup } = referee.record;
  const view = tournamentView(referee.record);
  const names = namesIn(gameOfMatch(referee.state), view.names);
  const question = setup.scores
    ? `The score, with ${names[0]} first, such as ${view.exampleScore}? Or x1, x2 or xx for a forfeit:`
    : `Who won? 1 for ${names[0]}, 2 for ${names[1]}, or x1 or x2 for the one who forfeits:`;
  return ask(dialogue, question, (line) =>
    referee.attempt({ screen: 'match', type: 'rule', ruling: readRuling(line, names, setup) }),
  );
}

function undo(referee: Referee, { say }: Dialogue): void {
  if (referee.dispatch({ screen: 'tournament', type: 'travel', direction: 'undo' })) {
    say(`Undone. ${progressOf(referee.record)}`);
  }
}

/** A seed reaches only the current round's games, and a name reaches any that can be played. */
async function recordGameByName(referee: Referee, dialogue: Dialogue): Promise<void> {
  await askUnlessEmpty(dialogue, 'Whose game?', (text) => {
    const view = tournamentView(referee.record);
    dialogue.say(describeChoice(findGame(view, text), view));
    referee.attempt({ screen: 'tournament', type: 'find', text }, PLAY_GAME);
  });
  if (referee.screen.name === 'match') await askForRuling(referee, dialogue);
}

/** Puts into words whichever of the picker, the prompt and the confirmation the reducer opens. */
function amending(amendment: Amendment): Command {
  return async (referee, dialogue) => {
    const before = referee.record;
    referee.dispatch({ screen: 'tournament', type: 'start-amendment', amendment });
    if (referee.screen.name === 'picker') await pickCandidate(referee, dialogue, referee.screen);
    if (referee.screen.name === 'prompt') {
      const { question, answer } = referee.screen;
      await askUnlessEmpty(dialogue, question, (text) =>
        referee.attempt({ type: 'go-back' }, { ...answer, text }),
      );
    }
    await askToConfirm(referee, dialogue);
    if (referee.record === before) dialogue.say('Nothing is changed.');
  };
}

function finish(referee: Referee, dialogue: Dialogue): Promise<void> {
  referee.dispatch({ screen: 'tournament', type: 'ask-to-finish' });
  return askToConfirm(referee, dialogue);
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
  await askUnlessEmpty(dialogue, 'Type its number, or press Enter to go back:', (line) => {
    const number = line.replace(/\s*s\s*$/i, '');
    const index =
      !isGames && /\p{L}/u.test(line)
        ? findPlayer(labels, line)
        : readCount(number, 'The number', labels.length) - 1;
    const type = isGames && number !== line ? 'retype-result' : 'pick-candidate';
    referee.attempt({ type: 'highlight', index }, { screen: 'picker', type });
  });
  const { screen } = referee;
  if (screen.name === 'picker' && screen.amendment !== amendment) {
    await pickCandidate(referee, dialogue, screen);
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
