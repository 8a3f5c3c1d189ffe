import { at, compact, lowerFirst } from 'es-toolkit';
import type { LateCorrection, TournamentMove } from '../../engine/formats/moves';
import { gameMinutesOf } from '../../engine/referee/delays';
import { openByes } from '../../engine/referee/latecomers';
import { turnsIn } from '../../engine/referee/timetable';
import type { Tournament } from '../../engine/referee/tournament';
import { otherSide } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { compareNames, distinctFrom, readName } from '../../text/names';
import { abridged, counted, readCount } from '../../text/numbers';
import { ask, confirm, notify, openScreen, patchOpen, type AppState } from '../core/app-state';
import { withMove } from '../core/history';
import type { ScreenOf } from '../core/screens';
import { backToGame, commit, recordOf } from '../core/session';
import {
  gameView,
  idOf,
  isPlayed,
  loserOf,
  namesIn,
  placeOf,
  type GameView,
} from '../formats/game-view';
import { nextGame, viewOf } from '../formats/panels';
import { completedMove, withTournament } from '../formats/record';
import {
  canBeDrawn,
  isInBracket,
  isOver,
  roundOf,
  tournamentView,
  type TournamentView,
} from '../formats/view';
import {
  describeEarlyRanking,
  describeEnding,
  describeMeeting,
  describeResult,
  describeScore,
} from '../formats/words';
import { pointAtOldestGame } from './result';
import {
  amending,
  askToReturn,
  canChangeRound,
  describeNewGames,
  hasGame,
  reseatingFor,
} from './round-changes';
import { AFTER_A_MOVE } from './screens';
import { readRuling } from './typed-answers';

const MOST_GAMES_NAMED = 12;

export const isCorrectable = (game: GameView): boolean => isPlayed(game) && !game.isWalkover;

export function openPicker(
  state: AppState,
  given: Pick<ScreenOf<'picker'>, 'amendment' | 'chosen' | 'latecomer'> & { index?: number },
): AppState {
  return openScreen(state, { name: 'picker', index: 0, typed: '', ...given });
}

/**
 * Starts a correction. Where only a winner was recorded, it offers the other player. Otherwise it
 * asks for the result.
 */
export function correct(state: AppState, game: GameView): AppState {
  const { names } = viewOf(state);
  const winner = loserOf(game);
  if (
    recordOf(state, 'tournament').setup.scores ||
    game.sets.length > 0 ||
    game.isCorrectedLate ||
    winner === undefined
  ) {
    return askForResult(state, game);
  }
  const question = `${describeResult(game, names)}. Make ${names[winner]} the winner instead?`;
  const ruling = {
    type: game.forfeit ? 'forfeit' : 'point',
    winner: otherSide(game.winner!),
  } as const;
  return propose(state, { type: 'correction', ...idOf(game), winner }, () => question, {
    ...idOf(game),
    ruling,
  });
}

/** Asks for a recorded game's right result. `value` is as much of it as has been typed. */
export function askForResult(state: AppState, game: GameView, value = ''): AppState {
  const view = viewOf(state);
  const withoutScore = recordOf(state, 'tournament').setup.scores
    ? ''
    : `1 or 2 for the winner, ${canBeDrawn(view, game) ? 'd for a draw, ' : ''}`;
  // A score is shown the way round that it is to be typed.
  const score = describeScore(game);
  const recorded = score
    ? namesIn(game, view.names).join(` ${score} `)
    : describeResult(game, view.names);
  return ask(state, {
    question: `${recorded}. What was the result of ${describeMeeting(game, view.names)}? Type a score such as ${view.exampleScore}, ${withoutScore}x1 or x2 for the one who forfeits, or xx for both.`,
    value,
    appends: true,
    answer: { screen: 'referee', type: 'change-result', game: placeOf(game) },
  });
}

export function changeResult(state: AppState, game: GameView, typed: string): AppState {
  const { names } = viewOf(state);
  const ruling = readRuling(typed, namesIn(game, names), recordOf(state, 'tournament').setup);
  return propose(
    state,
    { type: 'new-result', ...idOf(game), ruling },
    (after) => {
      const changed = gameView(after, after.pairing(idOf(game))!);
      return `${describeResult(game, names)}. Change that to: ${describeResult(changed, names)}?`;
    },
    { ...idOf(game), ruling },
  );
}

export function askForName(state: AppState, entrant: number): AppState {
  const value = viewOf(state).names[entrant];
  const answer = { screen: 'referee', type: 'rename', entrant } as const;
  return ask(state, { question: `New name for ${value}`, value, answer });
}

export function rename(state: AppState, entrant: number, typed: string): AppState {
  const name = distinctFrom(viewOf(state).names.toSpliced(entrant, 1), readName(typed));
  return amend(state, { type: 'rename', entrant, name });
}

/** Takes a latecomer's name. One who needs a bye is then asked whose. */
export function admit(state: AppState, typed: string): AppState {
  const record = recordOf(state, 'tournament');
  const wanted = readName(typed);
  const returning = askToReturn(state, wanted);
  if (returning) return returning;
  const byes = withTournament(record, openByes);
  if (byes.length === 0) return proposeLatecomer(state, wanted);
  // The lowest seed has the weakest claim to a bye, so it is the one that is offered.
  const holders = at(viewOf(state).names, byes);
  const index = holders.filter((name) => compareNames(name, holders.at(-1)!) < 0).length;
  return openPicker(state, { amendment: 'latecomer', index, latecomer: wanted });
}

/** `opponent` is the entrant whose bye the latecomer would take. */
export function proposeLatecomer(state: AppState, wanted: string, opponent?: number): AppState {
  const view = viewOf(state);
  const { names, hasStandings } = view;
  const name = distinctFrom(names, wanted);
  const reseated = reseatingFor(recordOf(state, 'tournament'), [
    { entrant: names.length, attendance: 'present' },
  ]);
  const move = { type: 'latecomer', name, opponent, reseated } as const;
  const namesake = name === wanted ? '' : `${wanted} is signed up already. `;
  return propose(state, move, ({ format }) => {
    if (reseated) return `${namesake}Let ${name} join? ${describeNewGames(move, view)}`;
    if (opponent !== undefined) return `${namesake}Let ${name} play ${names[opponent]} in round 1?`;
    const group = format.standings.find(({ entrants }) => entrants.includes(names.length))?.name;
    return `${namesake}Let ${name} join${group ? ` ${group}` : ''}?${hasStandings ? '' : ' The draw is made again.'}`;
  });
}

export function withdraw(state: AppState, entrant: number): AppState {
  const record = recordOf(state, 'tournament');
  const view = viewOf(state);
  const isPaired = view.currentRound?.games.some(({ seats }) => seats.includes(entrant));
  const reseated = isPaired && reseatingFor(record, [{ entrant, attendance: 'absent' }]);
  return withTournament(record, (tournament) => {
    const { move } = tournament.make({
      type: 'withdrawal',
      entrant,
      ...(reseated && { reseated }),
    });
    const games = tournament.format.rounds.flatMap((round) => {
      const game = round.gameOf(entrant);
      const isForfeited = game?.isWalkover && game.losers.some((each) => each.entrant === entrant);
      return isForfeited ? [describeMeeting(gameView(tournament, game), view.names)] : [];
    });
    const consequence = reseated
      ? `They miss this round and the rest. ${describeNewGames(move, view)}`
      : games.length === 0
        ? 'No game is waiting, and any that comes is forfeited or not paired.'
        : `This forfeits ${listGames(games, 'game')}.`;
    const question = `Withdraw ${view.names[entrant]}? Their results so far stand.`;
    return confirm(state, [question, consequence], amending(move));
  });
}

/**
 * Tries a move, and asks whether to make it, naming the later results that it would clear. Where those
 * are in a bracket, it offers to put the right result `onRecord` and let them stand.
 */
function propose(
  state: AppState,
  proposed: TournamentMove,
  question: (after: Tournament) => string,
  onRecord?: Omit<LateCorrection, 'type'>,
): AppState {
  const view = viewOf(state);
  const { move, cleared, asked } = withTournament(recordOf(state, 'tournament'), (tournament) => ({
    ...tournament.make(proposed),
    asked: question(tournament),
  }));
  if (cleared.length === 0) {
    return (
      (onRecord && offerToPairAgain(state, move, asked)) ??
      confirm(state, [asked, 'No later result is affected.'], amending(move))
    );
  }
  const games = cleared.map(
    ({ round, entrants: [a, b] }) =>
      `${view.names[a]} v ${view.names[b]} (${lowerFirst(roundOf(view, round).title)})`,
  );
  const lines = [asked, `This clears ${listGames(games, 'later result')}.`];
  if (!onRecord || !cleared.some(({ round }) => isInBracket(roundOf(view, round)))) {
    return confirm(state, lines, amending(move));
  }
  return confirm(
    state,
    [...lines, 'Or k corrects the record and keeps the draw, so that those games stand.'],
    amending(move),
    { key: 'k', word: 'keep the draw', then: amending({ type: 'late-correction', ...onRecord }) },
  );
}

/** Offers to pair a Swiss round again, if it has no result yet and would be paired differently after a correction. */
function offerToPairAgain(
  state: AppState,
  correction: TournamentMove,
  question: string,
): AppState | undefined {
  const record = recordOf(state, 'tournament');
  const { currentRound: round } = viewOf(state);
  if (!round || !canChangeRound(record)) return undefined;
  const { move } = withTournament(record, (tournament) => tournament.make(correction, true));
  if (move.paired!.every((game) => hasGame(round, game))) return undefined;
  return confirm(
    state,
    [
      question,
      `${round.name} was paired on the old result. y keeps its pairings, in case they are printed.`,
      `Or p corrects the result and pairs ${lowerFirst(round.name)} again.`,
    ],
    amending(correction),
    { key: 'p', word: 'pair again', then: amending(move) },
  );
}

export function askToFinish(state: AppState): AppState {
  const record = recordOf(state, 'tournament');
  const move = completedMove(record, { type: 'finish', title: 'best' });
  const after = tournamentView(withMove(record, move));
  return confirm(
    state,
    compact([
      'Finish now, as things stand? The games that are left will not be played.',
      describeEarlyRanking(after),
      `${describeEnding(after)}.${after.champions.length > 0 ? ' Or x finishes with no champion.' : ''}`,
    ]),
    amending(move),
    { key: 'x', word: 'no champion', then: amending({ type: 'finish', title: 'nobody' }) },
  );
}

export function askForDelay(state: AppState): AppState {
  const record = recordOf(state, 'tournament');
  if (!viewOf(state).timetable || isOver(viewOf(state))) {
    refuse('There is no timetable to put back.');
  }
  const gameMinutes = withTournament(record, ({ venue }) =>
    gameMinutesOf(record.setup, venue!.delays),
  );
  return ask(state, {
    question: 'Put back every game that has not been played.',
    fields: [
      { label: 'By how many minutes?', value: '', leadsOn: true },
      { label: 'Minutes a game from now on', value: String(gameMinutes) },
    ],
    answer: { screen: 'referee', type: 'delay' },
  });
}

export function delay(state: AppState, [late = '', length = '']: readonly string[]): AppState {
  return amend(state, {
    type: 'delay',
    minutes: readCount(late, 'The delay in minutes', LIMITS.delayMinutes, 0),
    gameMinutes: readCount(length, 'The minutes for a game', LIMITS.gameMinutes),
  });
}

const listGames = (games: readonly string[], noun: string): string =>
  `${counted(games.length, noun)}: ${abridged(games, MOST_GAMES_NAMED).join(', ')}`;

export function amend(state: AppState, move: TournamentMove): AppState {
  const committed = backToGame(commit(state, recordOf(state, 'tournament'), move));
  const amended = pointAtOldestGame(patchOpen(committed, 'referee', AFTER_A_MOVE));
  return notify(amended, `${describeAmended(move, viewOf(amended))} u takes that back.`);
}

/** Says what an amendment did. `view` is the tournament after the move. */
export function describeAmended(move: TournamentMove, view: TournamentView): string {
  const { names, tableWord } = view;
  const pairedAgain = `${view.currentRound?.name} is paired again.`;
  if (move.type === 'swap') return `${at(names, [...move.players]).join(' and ')} are swapped.`;
  if (move.type === 'pair-again' || move.type === 'attendance') return pairedAgain;
  if (move.type === 'absences') {
    const { entrant, attendance } = move.changes.at(-1)!;
    return `${names[entrant]} is ${attendance === 'present' ? 'back' : 'absent'}.`;
  }
  if (move.type === 'delay') {
    return `The next game is at ${view.bookingOf(nextGame(view))?.time}, and play ends at ${view.timeOfTurn(turnsIn(view.timetable!))}.`;
  }
  if (move.type === 'away' || move.type === 'back') {
    return `${names[move.entrant]} is ${move.type}.`;
  }
  if (move.type === 'table') {
    return `${at(names, [...move.game.entrants]).join(' v ')} is on ${tableWord.toLowerCase()} ${move.table}.`;
  }
  if (move.type === 'rename') return `The name is now ${move.name}.`;
  if (move.type === 'finish') return 'The tournament is finished.';
  if (move.type === 'late-correction') return 'The record is corrected, and later games stand.';
  if (move.type === 'withdrawal') return 'The player has withdrawn.';
  if (move.type === 'latecomer') return `${move.name} is in.${describeStart(view)}`;
  return `The result is changed.${move.paired ? ` ${pairedAgain}` : ''}`;
}

/** The round in which the newest player starts in Swiss, as a sentence with a space before it. */
function describeStart({ currentRound: round, names }: TournamentView): string {
  if (round?.stage !== 'swiss') return '';
  const isPaired = round.games.some(({ seats }) => seats.includes(names.length - 1));
  return ` They start in round ${round.number + (isPaired ? 0 : 1)}.`;
}
