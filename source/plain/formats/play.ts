import { completedMove, type TournamentRecord } from '../../state/formats/record';
import { tournamentView, type TournamentView } from '../../state/formats/view';
import { isUsualKnockout, replayFormatRound } from '../../state/tournament/other-formats';
import type { PlainServices } from '../controller';
import { refereeTournament } from '../referee/play';
import { PlainUser, playKnockout } from '../tournament/play';
import { lines } from './lines';

/** Plays a tournament of any kind in lines of text. */
export function playTournament(start: TournamentRecord, services: PlainServices): Promise<void> {
  const { title, referee } = start.setup;
  if (title) services.dialogue.say(title);
  if (referee) return refereeTournament(start, services);
  return (isUsualKnockout(start) ? playKnockout : playFormat)(start, services);
}

/** The user of a format's round, whose winners are announced in the format's own way. */
class FormatUser extends PlainUser {
  override seeWinners(): void {}
}

/** Plays a format's rounds, each as a `Round`, with the standings between them. */
async function playFormat(start: TournamentRecord, services: PlainServices): Promise<void> {
  const { say } = services.dialogue;
  const user = new FormatUser(start, services, completedMove);
  const view = (): TournamentView => tournamentView(user.record);
  for (let round = view().currentRound; round; round = view().currentRound) {
    user.seeRound();
    const winners = await replayFormatRound(
      user.record,
      round.id,
      start.setup.randomSeed,
    ).engine.playRound(user);
    say(...lines.winners(round, winners));
    if (!services.isAuto) say(...lines.standings(view(), round));
  }
  say(...lines.finale(view()));
}
