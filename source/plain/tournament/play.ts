import { THIRD_PLACE } from '../../engine/tournament/moves';
import type { Choices } from '../../engine/tournament/round';
import { tournamentFor, type TournamentRecord } from '../../state/tournament/record';
import { afterword, isScouted } from '../../state/tournament/scouting';
import { gameView, namesIn, winnerOf } from '../../state/tournament/view';
import type { Dialogue } from '../dialogue';
import { recorder } from '../recorder';
import { lines } from './lines';
import { askForSeed, askForThrows, askWhoWon } from './questions';

export async function playRounds(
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
      start.setup.referee ? askWhoWon(dialogue, pairing) : askForThrows(dialogue, pairing),
  };
  for await (const event of tournament.main(choices)) {
    if (event.type === 'round-started') {
      const byes = event.round.pairings
        .map((pairing) => gameView(tournament, pairing))
        .filter(({ isBye }) => isBye);
      say(
        '',
        event.round.plan.name,
        ...byes.map((game) => lines.bye(tournament.names[winnerOf(game)!]!)),
      );
    } else if (event.type === 'round-finished') {
      say(
        ...lines.winners(
          event.round.plan,
          event.winners.map(({ name }) => name),
        ),
      );
    } else {
      const game = gameView(tournament, event.pairing);
      const names = namesIn(game, tournament.names);
      if (event.type === 'game-started') say(lines.meeting(names));
      else {
        const record = add(event.move);
        if (event.move.type === 'throws') {
          say(...event.move.throws.map((throws) => lines.throws(names, throws)));
        }
        if (game.winner !== undefined || start.setup.bestOf > 1) say(lines.result(game, names));
        if (event.pairing.humans.length > 0 && isScouted(record)) say(...afterword(record, game));
      }
    }
  }
  const thirdPlace = tournament.round(THIRD_PLACE);
  if (thirdPlace && !thirdPlace.pairings[0]!.players) {
    say('', ...lines.winners(thirdPlace.plan, [thirdPlace.winners[0]!.name]));
  }
  say('', lines.champion(tournament.names[tournament.format.champion!]!));
}
