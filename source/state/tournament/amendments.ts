import { at, compact, lowerFirst } from 'es-toolkit';
import type { LateCorrection, Pairings, TournamentMove } from '../../engine/tournament/moves';
import { Tournament } from '../../engine/tournament/tournament';
import { distinctFrom, readName } from '../../text/names';
import { counted, grouped } from '../../text/numbers';
import { type AppState, ask, confirm, notify } from '../app-state';
import { withMove } from '../games/history';
import { commit, recordOf, showGame } from '../games/session';
import type { Action } from '../screens';
import {
  type GameView,
  gameView,
  idOf,
  isPlayed,
  loserOf,
  nameOf,
  namesIn,
  placeOf,
} from './game-view';
import { pointAtOldestGame, viewOf } from './match';
import { withTournament } from './record';
import { askToReturn, canChangeRound, describeChange, describePairingAgain } from './round-changes';
import { readRuling } from './typed-answers';
import {
  canBeDrawn,
  isInBracket,
  otherSide,
  roundOf,
  type TournamentView,
  tournamentView,
} from './view';
import {
  describeEnding,
  describeMeeting,
  describeResult,
  describeScore,
  ruleAcrossGroups,
} from './words';

const MOST_GAMES_NAMED = 12;

export const isCorrectable = (game: GameView): boolean => isPlayed(game) && !game.isWalkover;

/** Where only a winner was recorded, it offers the other player. Otherwise it asks for the result. */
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

export function askForResult(state: AppState, game: GameView): AppState {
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
    answer: { screen: 'tournament', type: 'change-result', game: placeOf(game) },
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
  const answer = { screen: 'tournament', type: 'rename', entrant } as const;
  return ask(state, { question: `New name for ${value}`, value, answer });
}

export function rename(state: AppState, entrant: number, typed: string): AppState {
  const name = distinctFrom(viewOf(state).names.toSpliced(entrant, 1), readName(typed));
  return amend(state, { type: 'rename', entrant, name });
}

/** `opponent` is the entrant whose bye the latecomer would take. */
export function askWhoJoins(state: AppState, opponent?: number): AppState {
  const holder = nameOf(opponent, viewOf(state).names);
  const question = holder ? `Who plays ${holder}?` : 'Who is joining?';
  return ask(state, { question, answer: { screen: 'tournament', type: 'admit', opponent } });
}

export function admit(state: AppState, typed: string, opponent: number | undefined): AppState {
  const view = viewOf(state);
  const { names, hasTables } = view;
  const wanted = readName(typed);
  const returning = askToReturn(state, wanted);
  if (returning) return returning;
  const joinsRound = canChangeRound(recordOf(state, 'tournament')) || undefined;
  const name = distinctFrom(names, wanted);
  const namesake = name === wanted ? '' : `${wanted} is signed up already. `;
  return propose(state, { type: 'latecomer', name, opponent, joinsRound }, ({ format }) => {
    if (joinsRound) return `${namesake}Let ${name} join? ${describePairingAgain(view)}`;
    if (opponent !== undefined) return `${namesake}Let ${name} play ${names[opponent]} in round 1?`;
    const group = format.tables.find(({ entrants }) => entrants.includes(names.length))?.name;
    return `${namesake}Let ${name} join${group ? ` ${group}` : ''}?${hasTables ? '' : ' The draw is made again.'}`;
  });
}

export function withdraw(state: AppState, entrant: number): AppState {
  const { names } = viewOf(state);
  return withTournament(recordOf(state, 'tournament'), (tournament) => {
    const { move } = tournament.make({ type: 'withdrawal', entrant });
    const games = tournament.format.schedule.flatMap((round) => {
      const game = round.gameOf(entrant);
      const isForfeited = game?.isWalkover && game.losers.some((each) => each.entrant === entrant);
      return isForfeited ? [describeMeeting(gameView(tournament, game), names)] : [];
    });
    const consequence =
      games.length === 0
        ? 'No game is waiting, and any that comes is forfeited or not paired.'
        : `This forfeits ${listGames(games, 'game')}.`;
    const question = `Withdraw ${names[entrant]}? Their results so far stand.`;
    return confirm(state, [question, consequence], amending(move));
  });
}

const amending = (move: TournamentMove): Action => ({ screen: 'tournament', type: 'amend', move });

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

/** Only where a Swiss round has no result yet, and would be paired differently after a correction. */
function offerToPairAgain(
  state: AppState,
  correction: TournamentMove,
  question: string,
): AppState | undefined {
  const record = recordOf(state, 'tournament');
  const { currentRound: round } = viewOf(state);
  if (!round || !canChangeRound(record)) return undefined;
  const { move } = withTournament(record, (tournament) => tournament.make(correction, true));
  const isKept = ([left, right]: Pairings[number]): boolean =>
    round.games.some(({ seats }) => seats[0] === left && seats[1] === (right ?? 'bye'));
  if (move.paired!.every(isKept)) return undefined;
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
  const { move } = withTournament(record, (tournament) => tournament.make({ type: 'finish' }));
  const ending = describeEnding(tournamentView(withMove(record, move)));
  return confirm(
    state,
    compact([
      'Finish now, as things stand? The games that are left will not be played.',
      ruleAcrossGroups(viewOf(state)),
      `${ending}.`,
    ]),
    amending(move),
  );
}

function listGames(games: readonly string[], noun: string): string {
  const rest = games.length - MOST_GAMES_NAMED;
  const more = rest > 0 ? ` and ${grouped(rest)} more` : '';
  return `${counted(games.length, noun)}: ${games.slice(0, MOST_GAMES_NAMED).join(', ')}${more}`;
}

export function amend(state: AppState, move: TournamentMove): AppState {
  const amended = pointAtOldestGame(showGame(commit(state, recordOf(state, 'tournament'), move)));
  return notify(amended, `${describeAmended(move, viewOf(amended))} u takes that back.`);
}

/** `view` is the tournament after the move. */
export function describeAmended(move: TournamentMove, view: TournamentView): string {
  if (move.type === 'attendance' || move.type === 'swap') return describeChange(move, view);
  const { names, tableWord } = view;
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
  return `The result is changed.${move.paired ? ` ${describePairingAgain(view)}` : ''}`;
}

/** When the newest player starts in Swiss, with a space before it. */
function describeStart({ currentRound: round, names }: TournamentView): string {
  if (round?.stage !== 'swiss') return '';
  const isPaired = round.games.some(({ seats }) => seats.includes(names.length - 1));
  return ` They start in round ${round.number + (isPaired ? 0 : 1)}.`;
}
