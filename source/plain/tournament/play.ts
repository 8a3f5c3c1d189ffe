import { THIRD_PLACE } from '../../engine/tournament/moves';
import type { Choices } from '../../engine/tournament/round';
import { tournamentFor, type TournamentRecord } from '../../state/tournament/record';
import { afterword, isScouted } from '../../state/tournament/scouting';
import { gameView, namesIn, tournamentView } from '../../state/tournament/view';
import type { Dialogue } from '../dialogue';
import { recorder } from '../recorder';
import { lines } from './lines';
import { askForRuling, askForSeed, askForThrows } from './questions';

/** Runs `PSR.main`, and says what happens. */
export async function playRounds(
  start: TournamentRecord,
  dialogue: Dialogue,
  isAuto: boolean,
  onChange: (record: TournamentRecord) => void,
): Promise<void> {
  const { say } = dialogue;
  const { setup } = start;
  const tournament = tournamentFor(start);
  const { names } = tournament;
  const add = recorder(start, onChange);
  let record = start;
  const choices: Choices = {
    pickSeed(round) {
      if (isAuto) return Promise.resolve(round.pairings.findIndex(({ isOpen }) => isOpen));
      if (setup.tables) say(...lines.room(tournamentView(record)));
      return askForSeed(dialogue, round);
    },
    decide: (pairing) =>
      setup.referee ? askForRuling(dialogue, record, pairing) : askForThrows(dialogue, pairing),
  };
  for await (const event of tournament.main(choices)) {
    if (event.type === 'round-started') {
      const games = event.round.pairings.map((pairing) => gameView(tournament, pairing));
      say('', event.round.plan.name, ...lines.byes(games, names));
    } else if (event.type === 'round-finished') {
      say(
        ...lines.winners(
          event.round.plan,
          event.winners.map(({ name }) => name),
        ),
      );
      if (event.round.plan.isAtTable && !isAuto && tournament.currentRound) {
        say(...lines.tables(tournamentView(record)));
      }
    } else {
      const game = gameView(tournament, event.pairing);
      const both = namesIn(game, names);
      if (event.type === 'game-started') say(lines.meeting(both));
      else {
        record = add(event.move);
        if (event.move.type === 'throws') {
          say(...event.move.throws.map((throws) => lines.throws(both, throws)));
        }
        if (game.isDecided || setup.bestOf > 1) say(lines.result(game, names));
        if (event.pairing.humans.length > 0 && isScouted(record)) say(...afterword(record, game));
      }
    }
  }
  const thirdPlace = tournament.round(THIRD_PLACE);
  if (thirdPlace && !thirdPlace.pairings[0]!.players) {
    say(
      '',
      ...lines.winners(
        thirdPlace.plan,
        thirdPlace.winners.map(({ name }) => name),
      ),
    );
  }
  say(...lines.ending(tournamentView(record)));
}
