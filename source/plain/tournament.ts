import type { Decision, Pair, RoundId, Throw } from '../engine/tournament/moves';
import { THIRD_PLACE, THROWS } from '../engine/tournament/moves';
import type { Pairing } from '../engine/tournament/pairing';
import { PlayerRecord } from '../engine/tournament/player-record';
import type { Choices, Round } from '../engine/tournament/round';
import { tournamentFor, type TournamentRecord } from '../state/tournament/record';
import {
  describeMargin,
  type GameView,
  gamesOf,
  gameView,
  namesIn,
  tournamentView,
  winnerOf,
  winnerOfThrow,
  wonGames,
} from '../state/tournament/view';
import { quoted } from '../text/clean';
import { refuse } from '../text/input-error';
import { readCount } from '../text/numbers';
import { ask, type Dialogue } from './dialogue';
import { recorder } from './recorder';

const lines = {
  round: (round: RoundId): string =>
    round === THIRD_PLACE ? 'Third-place game' : `Round ${round}`,
  bye: (name: string): string => `${name} has a bye.`,
  meeting: ([first, second]: Pair<string>): string => `${first} and ${second} will play this game.`,
  throws(names: Pair<string>, throws: Pair<Throw>): string {
    const outcome = winnerOfThrow(throws) === undefined ? ' It is a tie.' : '';
    return `${names[0]} throws ${throws[0]}. ${names[1]} throws ${throws[1]}.${outcome}`;
  },
  result: (game: GameView, names: Pair<string>): string =>
    game.winner === undefined
      ? `The score is ${game.score.join('–')}.`
      : `${names[game.winner]} wins${describeMargin(game)}!`,
  winners: (round: RoundId, names: readonly string[]): string[] =>
    round === THIRD_PLACE ? [`Third place: ${names[0]}`] : [`Winners of round ${round}:`, ...names],
  champion: (name: string): string => `Champion: ${name}`,
};

export async function playTournament(
  start: TournamentRecord,
  dialogue: Dialogue,
  isAuto: boolean,
  onChange: (record: TournamentRecord) => void,
): Promise<void> {
  const { say } = dialogue;
  const tournament = tournamentFor(start);
  const add = recorder(start, onChange);
  const choices: Choices = {
    pickSeed: (round) =>
      isAuto ? Promise.resolve(round.unplayedSeeds[0]!) : askForSeed(dialogue, round),
    decide: (pairing) =>
      start.setup.referee
        ? askWhoWon(dialogue, pairing)
        : askForThrow(dialogue, tournament.names[start.setup.human!]!),
  };
  for await (const event of tournament.main(choices)) {
    if (event.type === 'round-started') {
      const byes = event.round.pairings
        .map((pairing) => gameView(tournament, pairing))
        .filter(({ isBye }) => isBye);
      say(
        '',
        lines.round(event.round.id),
        ...byes.map((game) => lines.bye(tournament.names[winnerOf(game)!]!)),
      );
    } else if (event.type === 'round-finished') {
      say(
        ...lines.winners(
          event.round.id,
          event.winners.map(({ name }) => name),
        ),
      );
    } else {
      const game = gameView(tournament, event.pairing);
      const names = namesIn(game, tournament.names);
      if (event.type === 'game-started') say(lines.meeting(names));
      else {
        add(event.move);
        if (event.move.type === 'throws') {
          say(...event.move.throws.map((throws) => lines.throws(names, throws)));
        }
        if (game.winner !== undefined || start.setup.bestOf > 1) say(lines.result(game, names));
      }
    }
  }
  const thirdPlace = tournament.bracket.thirdPlace;
  if (thirdPlace && !thirdPlace.pairings[0]!.players) {
    say('', ...lines.winners(THIRD_PLACE, [thirdPlace.winners[0]!.name]));
  }
  say('', lines.champion(tournament.bracket.rounds.at(-1)!.winners[0]!.name));
}

function askForSeed(dialogue: Dialogue, round: Round): Promise<number> {
  const players = round.currentPlayers;
  const entry = (seed: number): string =>
    `${seed} ${players[seed] instanceof PlayerRecord ? players[seed].name : ''}`;
  dialogue.say('Players who have not yet played:', ...round.unplayedSeeds.map(entry));
  return ask(dialogue, 'Choose a player by seed number:', (line) => {
    const seed = /^\s*\d{1,9}\s*$/.test(line)
      ? Number(line)
      : readCount(line, 'A seed number', round.playerCount - 1, 0);
    return round.pick(seed).seeds[0];
  });
}

function askForThrow(dialogue: Dialogue, name: string): Promise<Decision> {
  return ask(
    dialogue,
    `${name}, your throw: r for rock, p for paper or s for scissors?`,
    (line) => {
      const word = line.trim().toLowerCase();
      const thrown = THROWS.find((candidate) => candidate === word || candidate[0] === word);
      return { type: 'throw', throw: thrown ?? refuse(`${quoted(line)} is not a throw.`) };
    },
  );
}

function askWhoWon(dialogue: Dialogue, pairing: Pairing): Promise<Decision> {
  const names = pairing.players!.map(({ name }) => name);
  return ask(
    dialogue,
    `Who won? 1 for ${names[0]}, 2 for ${names[1]}, or x1 or x2 for the one who forfeits:`,
    (line): Decision => {
      const answer = line.trim().toLowerCase();
      const [
        ,
        forfeit,
        number = String(names.findIndex((name) => name.toLowerCase() === answer) + 1),
      ] = /^(x ?)?([12])$/.exec(answer) ?? [];
      if (number === '0') refuse(`${quoted(line)} is neither player.`);
      return { type: forfeit ? 'forfeit' : 'point', winner: (number === '1') === !forfeit ? 0 : 1 };
    },
  );
}

/** The tournament so far, in the words of its play. */
export function tournamentTranscript(record: TournamentRecord): string[] {
  const view = tournamentView(record);
  const { names, rounds, champion } = view;
  const schedule = rounds.map((_, index): RoundId => index + 1).toSpliced(-1, 0, THIRD_PLACE);
  const tell = (game: GameView): string[] => {
    const both = namesIn(game, names);
    if (game.isBye) return [lines.bye(names[winnerOf(game)!]!)];
    return [
      lines.meeting(both),
      ...game.throws.map((throws) => lines.throws(both, throws)),
      lines.result(game, both),
    ];
  };
  const story = schedule.flatMap((round) => {
    const games = gamesOf(view, round);
    const begun = games.filter(
      ({ winner, throws, score }) =>
        winner !== undefined || throws.length + score[0] + score[1] > 0,
    );
    const winners = wonGames(view, round).map((game) => names[winnerOf(game)!]!);
    if (begun.length === 0) return [];
    if (round === THIRD_PLACE && begun[0]!.isBye) return ['', ...lines.winners(round, winners)];
    return [
      '',
      lines.round(round),
      ...begun.flatMap(tell),
      ...(winners.length === games.length ? lines.winners(round, winners) : []),
    ];
  });
  return champion === undefined ? story : [...story, '', lines.champion(names[champion]!)];
}
