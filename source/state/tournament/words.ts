import { at, capitalize, compact, sumBy } from 'es-toolkit';
import { otherSide, type Pair, type Side, SIDES } from '../../engine/tournament/moves';
import { deciderOf } from '../../engine/tournament/pairing';
import { grouped } from '../../text/numbers';
import { type Choice, type GameView, nameOf, namesIn, winnerOf } from './game-view';
import type { PublicTournament } from './record';
import { seatLabel } from './seat-labels';
import { boardNumber } from './sides-and-boards';
import {
  isBracketDrawn,
  roundOf,
  type TournamentView,
  tournamentView,
  winnerOfThrow,
} from './view';

/** The score with one side's figures first, or nothing if a referee only said who won. */
export function describeScore({ score, sets, forfeit }: GameView, first: Side = 0): string {
  const pairs = sets.length > 0 ? sets : !forfeit && Math.max(...score) > 1 ? [score] : [];
  const written = pairs.map((pair) => dashed(pair, first));
  return deciderOf({ sets })
    ? `${written.slice(0, -1).join(', ')} (${written.at(-1)})`
    : written.join(', ');
}

/** For a narrow place: the sets won, instead of every set. */
export function briefScore(game: GameView, first: Side = 0): string {
  return game.sets.length < 2 || deciderOf(game)
    ? describeScore(game, first)
    : dashed(game.score, first);
}

/** One side's part of the brief score: `2`, or `1 (4)` after penalties. */
export function scoreOfSide(game: GameView, side: Side): string {
  const decider = deciderOf(game);
  return decider ? `${game.sets.at(-2)![side]} (${decider[side]})` : String(game.score[side]);
}

const dashed = (pair: Pair<number>, first: Side): string =>
  `${pair[first]}–${pair[otherSide(first)]}`;

/** How a game was won, with a space before it: ` 21–17`, or ` by forfeit`. */
function describeMargin(game: GameView): string {
  const margin = game.forfeit ? 'by forfeit' : describeScore(game, game.winner);
  return margin && ` ${margin}`;
}

export function describeMeeting(game: GameView, names: readonly string[]): string {
  return namesIn(game, names).join(' v ');
}

export function describeResult(game: GameView, names: readonly string[]): string {
  return (
    describeOutcome(game, names) + (game.isCorrectedLate ? ' (corrected; later games stand)' : '')
  );
}

function describeOutcome(game: GameView, names: readonly string[]): string {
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

/** `10:15 Pitch 2: Owls v Larks`, with as much of the time and the place as is settled. */
export function describeChoice({ game, table }: Choice, view: TournamentView): string {
  const booking = view.bookingOf(game);
  const number = table ?? booking?.table;
  const place = number === undefined ? '' : `${view.tableWord} ${number}: `;
  return `${booking ? `${booking.time} ` : ''}${place}${describeMeeting(game, view.names)}`;
}

export function namesAway({ away, names }: TournamentView): string[] {
  return [...away].map((entrant) => names[entrant]!);
}

const MOST_CHAMPIONS_NAMED = 4;

export function describeEnding({ champions, names }: TournamentView): string {
  if (champions.length === 0) return 'Over, with no champion';
  if (champions.length > MOST_CHAMPIONS_NAMED) {
    return `${grouped(champions.length)} share the title`;
  }
  return `${champions.length > 1 ? 'Joint champions' : 'Champion'}: ${at(names, [...champions]).join(', ')}`;
}

/** What a reader of the results must be told, where they do not follow from the games alone. */
export function footnotes(view: TournamentView): string[] {
  return compact([
    ...view.lateCorrections.map((game) => `${describeResult(game, view.names)}.`),
    view.isFinishedEarly && 'Finished early, as things stood.',
    view.isFinishedEarly && ruleAcrossGroups(view),
  ]);
}

/** How an early finish picks a champion, while several groups have yet to fill their knockout. */
export function ruleAcrossGroups(view: TournamentView): string | undefined {
  return view.tables().length > 1 && !isBracketDrawn(view)
    ? 'The title goes to the group leader with the most points.'
    : undefined;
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
