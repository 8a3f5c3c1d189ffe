import { capitalize } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ANIMATIONS } from '../../../state/app/autoplay';
import { type GameView, namesIn, winnerOf } from '../../../state/tournament/game-view';
import type { TournamentRecord } from '../../../state/tournament/record';
import { afterword, isScouted } from '../../../state/tournament/scouting';
import { isEveryoneOut, isStillIn } from '../../../state/tournament/standings';
import {
  gameAt,
  humansIn,
  otherSide,
  type Side,
  type Throw,
  tournamentView,
  winnerOfThrow,
} from '../../../state/tournament/view';
import { Drawing } from '../../components/drawing';
import { useArea, useLook } from '../../display';
import { block } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { type ScreenProps, useRecord, useStore } from '../../store';
import { hueAt, theme } from '../../theme';
import { MatchFrame } from './match-frame';
import { SCOUTING_HEIGHT, ScoutingPane } from './scouting-pane';

type Commentary = { headline: string; details: string[] };

const HOW_TO_THROW = 'Press r for rock, p for paper or s for scissors.';

export function ThrownMatch({ screen }: ScreenProps<'match'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const played = useRecord('tournament');
  const beat = state.animation?.name === 'countdown' ? state.animation.frame : undefined;
  // The throw is already on the record during the countdown, which must not give it away.
  const record = beat === undefined ? played : { ...played, cursor: played.cursor - 1 };
  const view = tournamentView(record);
  const game = gameAt(view, screen);
  const isHidden = beat !== undefined || screen.firstThrow !== undefined;
  const isTwoPeople = humansIn(view, game).length === 2;
  const turn =
    isTwoPeople && game.canPlay && beat === undefined ? (screen.firstThrow ? 1 : 0) : undefined;
  const commentary =
    beat === undefined
      ? commentOn(record, game, turn)
      : { headline: String(ANIMATIONS.countdown.frames - beat), details: ['Both have thrown…'] };
  const showsScouting = isScouted(record) && !isTwoPeople && game.canPlay && height >= 22;
  return (
    <MatchFrame
      {...commentary}
      game={game}
      pointedAt={turn}
      player={(side) => (
        <Hand
          side={side}
          thrown={isHidden ? undefined : game.throws.at(-1)?.[side]}
          note={turn === 1 && side === 0 ? 'Ready' : ''}
          isRaised={beat !== undefined && beat % 2 === 0}
        />
      )}
      scouting={
        showsScouting && (
          <ScoutingPane view={view} inFocus={game} size={{ width, height: SCOUTING_HEIGHT }} />
        )
      }
    />
  );
}

/** What to say of the last throw. `turn` is the side to throw next, where both are people. */
function commentOn(record: TournamentRecord, game: GameView, turn: Side | undefined): Commentary {
  const view = tournamentView(record);
  const names = namesIn(game, view.names);
  const ask =
    turn === undefined
      ? HOW_TO_THROW
      : `${names[turn]}, your throw: r, p or s. ${names[otherSide(turn)]}, look away!`;
  const last = game.throws.at(-1);
  if (!last || turn === 1) {
    return { headline: turn === undefined ? 'Your throw' : names[turn], details: [ask] };
  }
  const winner = winnerOfThrow(last);
  if (winner === undefined) return { headline: 'Tie', details: ['A tie.', ask] };
  const reason = `${capitalize(last[winner])} beats ${last[otherSide(winner)]}.`;
  if (game.winner === undefined) {
    return { headline: game.score.join(' - '), details: [reason, ask] };
  }

  const people = humansIn(view, game);
  const out = people
    .filter((entrant) => !isStillIn(view, entrant))
    .map((entrant) => ` ${view.names[entrant]} is knocked out.`);
  const next = isEveryoneOut(view)
    ? 'Press Enter to go on, w to watch the rest, or y to play again.'
    : 'Press Enter to go on.';
  return {
    headline:
      people.length === 2
        ? `${names[winner]} wins!`
        : people[0] === winnerOf(game)
          ? 'You win!'
          : 'You lose',
    details: [`${reason} ${names[winner]} wins.${out.join('')}`, ...afterword(record, game), next],
  };
}

type HandProps = { side: Side; thrown: Throw | undefined; note: string; isRaised: boolean };

/** Until a throw is revealed, a grey fist with no name. */
function Hand({ side, thrown, note, isRaised }: HandProps): ReactNode {
  const { width, height } = useArea();
  const hand = block(drawHand(thrown ?? 'rock', side, { width, height: height - 2 }, useLook()));
  const paint = thrown ? hueAt(side * 4).text : theme.muted;
  return (
    <Box flexDirection="column" alignItems="center">
      <Box marginTop={isRaised ? 0 : 1} marginBottom={isRaised ? 1 : 0}>
        <Drawing lines={hand.map((line) => paint(line))} />
      </Box>
      <Text bold>{thrown ? capitalize(thrown) : note || ' '}</Text>
    </Box>
  );
}
