import { rulingAsMove } from '../../engine/tournament/moves';
import { isFinished, markdownOf, progressOf } from '../../state/games/games';
import { withMove } from '../../state/games/history';
import { travelled } from '../../state/games/session';
import {
  type Amendment,
  describeAmended,
  isReversible,
  nameQuestion,
  naming,
  newResult,
  requireCandidates,
  resultQuestion,
  reversal,
  WHICH_ONE,
  withdrawal,
} from '../../state/tournament/amendments';
import { findGame, findPerson } from '../../state/tournament/find';
import { tournamentFor, type TournamentRecord } from '../../state/tournament/record';
import type { Subject } from '../../state/tournament/screens';
import { gameView, idOf, tournamentView } from '../../state/tournament/view';
import { describeChoice } from '../../state/tournament/words';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readCount } from '../../text/numbers';
import type { PlainServices } from '../controller';
import { ask, type Dialogue, sayingWhyNot } from '../dialogue';
import { lines } from './lines';
import { playRounds } from './play';
import { askForRuling } from './questions';

type Errand = (record: TournamentRecord, dialogue: Dialogue) => Promise<TournamentRecord>;

const amending =
  (subject: Subject): Errand =>
  (record, dialogue) =>
    amend(record, dialogue, subject);

const REPAIRS = new Map<string, Errand>([
  ['correct', amending('result')],
  ['rename', amending('name')],
  ['latecomer', amending('latecomer')],
  ['undo', (record, dialogue) => Promise.resolve(undo(record, dialogue))],
]);
const ERRANDS = new Map<string, Errand>([
  ...REPAIRS,
  ['withdraw', amending('withdrawal')],
  ['find', recordGameByName],
  [
    'share',
    (record, { say }) => {
      say(markdownOf(record));
      return Promise.resolve(record);
    },
  ],
]);
const INTRODUCTION = [
  `To put something right, type one of these at any question: ${[...REPAIRS.keys()].join(', ')}.`,
  "Also: withdraw, find (to record anybody's next game) and share (for the results as Markdown).",
];

/** The referee has answered a question with one of the words for something else. */
class Interruption extends Error {
  constructor(readonly errand: Errand) {
    super();
  }
}

/** Plays until the referee interrupts, runs the errand, and plays on from the new record. */
export async function playTournament(
  start: TournamentRecord,
  { dialogue, isAuto, isAtTerminal, onChange }: PlainServices,
): Promise<void> {
  if (start.setup.title) dialogue.say(start.setup.title);
  if (!start.setup.referee) return playRounds(start, dialogue, isAuto, onChange);
  const watched = watchingForErrands(dialogue);
  const isReopened = isAtTerminal && !isAuto && isFinished(start);
  let record = start;
  const keep = (changed: TournamentRecord): void => onChange((record = changed));

  if (isReopened || !isFinished(start)) dialogue.say(...INTRODUCTION);
  for (;;) {
    try {
      await playRounds(record, watched, false, keep);
      if (isReopened) await ask(watched, 'Press Enter to finish.', (line) => line);
      return;
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      const changed = await error.errand(record, dialogue);
      if (changed !== record) keep(changed);
    }
  }
}

function watchingForErrands({ say, hear }: Dialogue): Dialogue {
  return {
    say,
    hear: async () => {
      const line = await hear();
      const errand = ERRANDS.get(line.trim().toLowerCase());
      if (errand) throw new Interruption(errand);
      return line;
    },
  };
}

function undo(record: TournamentRecord, dialogue: Dialogue): TournamentRecord {
  const undone = sayingWhyNot(dialogue, () => travelled(record, 'undo', false));
  if (undone) dialogue.say(`Undone. ${progressOf(undone)}`);
  return undone ?? record;
}

/** A seed reaches only the current round's games, and this reaches any that can be played. */
async function recordGameByName(
  record: TournamentRecord,
  dialogue: Dialogue,
): Promise<TournamentRecord> {
  const view = tournamentView(record);
  const choice = await askUnlessEmpty(
    dialogue,
    'Whose game?',
    (line) => view.choices[findGame(view, line)]!,
  );
  if (!choice) return record;
  dialogue.say(describeChoice(choice, view.names));
  const tournament = tournamentFor(record);
  const pairing = tournament.pairing(idOf(choice.game))!;
  const { move } = tournament.make(
    rulingAsMove(pairing.id, await askForRuling(dialogue, record, pairing)),
  );
  dialogue.say(lines.result(gameView(tournament, pairing), view.names));
  return withMove(record, move);
}

async function amend(
  record: TournamentRecord,
  dialogue: Dialogue,
  subject: Subject,
): Promise<TournamentRecord> {
  const amendment = await askForAmendment(record, dialogue, subject);
  if (!amendment || (amendment.question && !(await confirm(dialogue, amendment.question)))) {
    dialogue.say('Nothing is changed.');
    return record;
  }
  dialogue.say(describeAmended(amendment.move));
  return withMove(record, amendment.move);
}

async function askForAmendment(
  record: TournamentRecord,
  dialogue: Dialogue,
  subject: Subject,
): Promise<Amendment | null> {
  const askForName = (entrant?: number): Promise<Amendment | null> =>
    askUnlessEmpty(dialogue, nameQuestion(record, subject, entrant), (line) =>
      naming(record, subject, entrant, line),
    );
  const candidates = sayingWhyNot(dialogue, () => requireCandidates(record, subject) ?? null);
  if (candidates === undefined) return null;
  if (candidates === null) return askForName();

  dialogue.say(WHICH_ONE[subject], ...candidates.map(({ label }, at) => `${at + 1} ${label}`));
  if (subject === 'result') {
    dialogue.say('Add s after the number to type a score, a draw or a forfeit.');
  }
  const chosen = await askUnlessEmpty(
    dialogue,
    'Type its number, or press Enter to go back:',
    (line) => {
      if (subject !== 'result' && /\p{L}/u.test(line)) {
        return {
          ...candidates[
            findPerson(
              candidates.map(({ label }) => label),
              line,
            )
          ]!,
          isRetyped: false,
        };
      }
      const number = line.replace(/\s*s\s*$/i, '');
      return {
        ...candidates[readCount(number, 'The number', candidates.length) - 1]!,
        isRetyped: number !== line,
      };
    },
  );
  if (!chosen) return null;
  const { game, entrant, isRetyped } = chosen;
  if (!game) return subject === 'withdrawal' ? withdrawal(record, entrant!) : askForName(entrant);
  if (isReversible(record, game) && !isRetyped) return reversal(record, game);
  return askUnlessEmpty(dialogue, resultQuestion(record, game), (line) =>
    newResult(record, game, line),
  );
}

function askUnlessEmpty<T>(
  dialogue: Dialogue,
  question: string,
  read: (line: string) => T,
): Promise<T | null> {
  return ask(dialogue, question, (line) => (line.trim() === '' ? null : read(line)));
}

function confirm(dialogue: Dialogue, question: readonly string[]): Promise<boolean> {
  dialogue.say(...question);
  return ask(dialogue, 'Type y or n:', (line) => {
    if (!/^\s*(y|yes|n|no)\s*$/i.test(line)) refuse(`${quoted(line)} is neither y nor n.`);
    return /y/i.test(line);
  });
}
