import {
  GAME_TITLES,
  type GameRecord,
  isFinished,
  progressOf,
  visibleGameCode,
} from '../state/record';
import { tournamentStandings } from '../state/tournament/standings';
import { tournamentView } from '../state/tournament/view';
import { bingoResults, bingoTranscript } from './bingo';
import { nightSummary } from './night/lines';
import { tournamentTranscript } from './tournament/lines';

/** Enough for a class, and little enough to leave the user's own screen in view. */
const MOST_LINES_LEFT = 16;

export function gameCodeLines(record: GameRecord): string[] {
  const code = visibleGameCode(record);
  return code === undefined ? [] : [`Game code: ${code}`];
}

export function transcriptOf(record: GameRecord): string[] {
  const story =
    record.kind === 'tournament'
      ? tournamentTranscript(record)
      : record.kind === 'bingo'
        ? bingoTranscript(record)
        : nightSummary(record, true);
  return [
    ...gameCodeLines(record),
    ...story,
    ...(isFinished(record) ? [] : [`Unfinished: ${progressOf(record)}`]),
  ];
}

/** What stays on the normal screen after quitting. */
export function resultSoFar(record: GameRecord): string[] {
  const result =
    record.kind === 'tournament'
      ? stillIn(record)
      : record.kind === 'bingo'
        ? bingoResults(record)
        : nightSummary(record, false).slice(1);
  const shown =
    result.length > MOST_LINES_LEFT ? [...result.slice(0, MOST_LINES_LEFT - 1), '…'] : result;
  return [
    `${GAME_TITLES[record.kind]} · ${progressOf(record)}`,
    ...shown,
    ...gameCodeLines(record),
  ];
}

function stillIn(record: Extract<GameRecord, { kind: 'tournament' }>): string[] {
  const standings = tournamentStandings(tournamentView(record));
  if (isFinished(record)) {
    return standings
      .slice(1, 4)
      .flatMap(({ name, outcome }) => (outcome.startsWith('Out') ? [] : [`${outcome}: ${name}`]));
  }
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return [`Still in: ${names.length > 32 ? `${names.length} players` : names.join(', ')}`];
}
