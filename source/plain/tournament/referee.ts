import { isFinished, progressOf } from '../../state/games';
import { withMove } from '../../state/history';
import { travelled } from '../../state/session';
import {
  type Amendment,
  correction,
  describeAmended,
  nameQuestion,
  naming,
  requireCandidates,
  WHICH_ONE,
} from '../../state/tournament/amendments';
import type { TournamentRecord } from '../../state/tournament/record';
import type { Subject } from '../../state/tournament/screens';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readCount } from '../../text/numbers';
import type { PlainServices } from '../controller';
import { ask, type Dialogue, sayingWhyNot } from '../dialogue';
import { playRounds } from './play';

type Repair = (record: TournamentRecord, dialogue: Dialogue) => Promise<TournamentRecord>;

const REPAIRS = new Map<string, Repair>([
  ['correct', (record, dialogue) => amend(record, dialogue, 'result')],
  ['rename', (record, dialogue) => amend(record, dialogue, 'name')],
  ['latecomer', (record, dialogue) => amend(record, dialogue, 'bye')],
  ['undo', (record, dialogue) => Promise.resolve(undo(record, dialogue))],
]);
const REPAIR_WORDS = [...REPAIRS.keys()].join(', ');

/** The referee has answered a question with one of the words that put something right. */
class Interruption extends Error {
  constructor(readonly repair: Repair) {
    super();
  }
}

/** Plays until the referee interrupts, makes the repair, and plays on from the new record. */
export async function playTournament(
  start: TournamentRecord,
  { dialogue, isAuto, isAtTerminal, onChange }: PlainServices,
): Promise<void> {
  if (!start.setup.referee) return playRounds(start, dialogue, isAuto, onChange);
  const watched = watchingForRepairs(dialogue);
  const isReopened = isAtTerminal && !isAuto && isFinished(start);
  let record = start;
  const keep = (changed: TournamentRecord): void => onChange((record = changed));

  if (isReopened || !isFinished(start)) {
    dialogue.say(`To put something right, type one of these at any question: ${REPAIR_WORDS}.`);
  }
  for (;;) {
    try {
      await playRounds(record, watched, false, keep);
      if (isReopened) await ask(watched, 'Press Enter to finish.', (line) => line);
      return;
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      const repaired = await error.repair(record, dialogue);
      if (repaired !== record) keep(repaired);
    }
  }
}

function watchingForRepairs({ say, hear }: Dialogue): Dialogue {
  return {
    say,
    hear: async () => {
      const line = await hear();
      const repair = REPAIRS.get(line.trim().toLowerCase());
      if (repair) throw new Interruption(repair);
      return line;
    },
  };
}

function undo(record: TournamentRecord, dialogue: Dialogue): TournamentRecord {
  const undone = sayingWhyNot(dialogue, () => travelled(record, 'undo', false));
  if (undone) dialogue.say(`Undone. ${progressOf(undone)}`);
  return undone ?? record;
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
  const candidates = sayingWhyNot(dialogue, () => requireCandidates(record, subject));
  if (!candidates) return null;
  dialogue.say(WHICH_ONE[subject], ...candidates.map(({ label }, at) => `${at + 1} ${label}`));
  const chosen = await askUnlessEmpty(
    dialogue,
    'Type its number, or press Enter to go back:',
    (line) => candidates[readCount(line, 'The number', candidates.length) - 1]!,
  );
  if (!chosen) return null;
  if (chosen.game) return correction(record, chosen.game);
  return askUnlessEmpty(dialogue, nameQuestion(record, subject, chosen.entrant), (line) =>
    naming(record, subject, chosen.entrant, line),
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
