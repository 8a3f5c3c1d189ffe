import { capitalize, compact, sumBy } from 'es-toolkit';
import { otherSide, type Side, SIDES } from '../../engine/tournament/moves';
import type { PublicTournament } from './record';
import { seatLabel } from './seat-labels';
import { boardNumber } from './sides-and-boards';
import {
  type Choice,
  type GameView,
  nameOf,
  namesIn,
  roundOf,
  type TournamentView,
  tournamentView,
  winnerOf,
  winnerOfThrow,
} from './view';

/** The score with one side's figures first, or nothing if a referee only said who won. */
export function describeScore({ score, sets, forfeit }: GameView, first: Side = 0): string {
  const pairs = sets.length > 0 ? sets : !forfeit && Math.max(...score) > 1 ? [score] : [];
  return pairs.map((pair) => `${pair[first]}–${pair[otherSide(first)]}`).join(', ');
}

/** How a game was won, with a space before it: ` 21–17`, or ` by forfeit`. */
function describeMargin(game: GameView): string {
  const margin = game.forfeit ? 'by forfeit' : describeScore(game, game.winner);
  return margin && ` ${margin}`;
}

export function describeMeeting(game: GameView, names: readonly string[]): string {
  return namesIn(game, names).join(' v ');
}

export function describeResult(game: GameView, names: readonly string[]): string {
  const both = namesIn(game, names);
  if (game.winner === undefined) {
    return `${both.join(' and ')} ${game.forfeit ? 'both forfeited' : `drew${describeMargin(game)}`}`;
  }
  return game.isBye
    ? `${both[game.winner]} had a bye`
    : `${both[game.winner]} beat ${both[otherSide(game.winner)]}${describeMargin(game)}`;
}

/** What is announced after a throw or a ruling. */
export function announceResult(game: GameView, names: readonly string[]): string {
  if (!game.isDecided) return `The score is ${game.score.join('–')}.`;
  return game.winner === undefined
    ? `${describeResult(game, names)}.`
    : `${namesIn(game, names)[game.winner]} wins${describeMargin(game)}!`;
}

export function describeThirdPlace(view: TournamentView, game: GameView): string {
  const { names } = view;

  if (!game.isDecided) {
    return `Third place: ${SIDES.map((side) => seatLabel(view, game, side)).join(' v ')}`;
  }
  return `Third place: ${game.isBye ? (nameOf(winnerOf(game), names) ?? 'nobody') : describeResult(game, names)}`;
}

export function describeChoice(
  { game, table }: Choice,
  { names, tableWord }: TournamentView,
): string {
  return `${table === undefined ? '' : `${tableWord} ${table}: `}${describeMeeting(game, names)}`;
}

export function describeEnding({ champion, names }: TournamentView): string {
  return champion === undefined ? 'Over, with no champion' : `Champion: ${names[champion]}`;
}

export function tournamentProgress(record: PublicTournament): string {
  const view = tournamentView(record);
  if (!view.currentRound) return describeEnding(view);
  const { stage, heading } = view.currentRound;
  // A league's rounds share a heading, and so are counted together.
  const rounds = view.rounds.filter((round) => round.heading === heading);
  const games = sumBy(rounds, ({ gameCount }) => gameCount);
  const played = sumBy(rounds, ({ playedCount }) => playedCount);
  return games === 1 && stage !== 'knockout'
    ? heading
    : `${heading} · game ${played + 1} of ${games}`;
}

const READY = 'The players are ready! Let the games begin!';
const RULE = 'Paper beats rock, rock beats scissors, and scissors beats paper.';

export type Sentence = { text: string; style?: 'muted' | 'win' };

/** The last game between throwers in words: who played, every throw, who won, and any `afterword`. */
export function lastGameStory(record: PublicTournament, afterword: readonly string[]): Sentence[] {
  const { lastGame: game, names } = tournamentView(record);
  if (!game) return [{ text: READY }, { text: RULE, style: 'muted' }];
  const both = namesIn(game, names);
  const throws = game.throws.map((pair, at): Sentence => {
    const winner = winnerOfThrow(pair);
    const thrown = pair.map((each) => capitalize(each)).join(' v ');
    if (winner === undefined) return { text: `${thrown}: a tie.`, style: 'muted' };
    return game.isDecided && at === game.throws.length - 1
      ? { text: `${thrown}: ${announceResult(game, names)}`, style: 'win' }
      : { text: `${thrown}: one to ${both[winner]}.` };
  });
  const notes = game.isDecided ? afterword : [announceResult(game, names), ...afterword];
  return [
    { text: `${both[0]} and ${both[1]} play this game.` },
    ...throws,
    ...notes.map((text) => ({ text })),
  ];
}

/** Where and when a game is played, and its score so far. */
export function describeMatch(record: PublicTournament, game: GameView): string {
  const view = tournamentView(record);
  const { bestOf } = record.setup;
  const round = roundOf(view, game.round);
  const board = boardNumber(record, game);
  return compact([
    board && `${view.tableWord} ${board}`,
    view.hasTables ? round.title : round.heading,
    bestOf > 1 && `best of ${bestOf} · ${game.score.join('–')}`,
  ]).join(' · ');
}
