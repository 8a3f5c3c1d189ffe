import { capitalize } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ANIMATIONS } from '../../../state/app/autoplay';
import type { TournamentRecord } from '../../../state/tournament/record';
import { afterword, isScouted, scoutedIn, throwsBy } from '../../../state/tournament/scouting';
import { isEveryoneOut, isStillIn } from '../../../state/tournament/standings';
import {
  gamesOf,
  type GameView,
  humansIn,
  namesIn,
  type Side,
  type Throw,
  tournamentView,
  winnerOf,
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

const HOW = 'Press r for rock, p for paper or s for scissors.';

export function ThrownMatch({ screen }: ScreenProps<'match'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const played = useRecord('tournament');
  const beat = state.animation?.name === 'countdown' ? state.animation.frame : undefined;
  // The throw is already on the record during the countdown, which must not give it away.
  const record = beat === undefined ? played : { ...played, cursor: played.cursor - 1 };
  const view = tournamentView(record);
  const game = gamesOf(view, screen.round)[screen.seed]!;
  const isHidden = beat !== undefined || screen.held !== undefined;
  const isDuel = humansIn(view, game).length === 2;
  const turn = isDuel && game.canPlay && beat === undefined ? (screen.held ? 1 : 0) : undefined;
  const commentary =
    beat === undefined
      ? commentOn(record, game, turn)
      : { headline: String(ANIMATIONS.countdown.frames - beat), details: ['Both have thrown…'] };
  const scouted =
    isScouted(record) && !isDuel && game.canPlay && height >= 22
      ? scoutedIn(view, game)
      : undefined;
  const scouting = { width, height: SCOUTING_HEIGHT };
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
      foot={
        scouted === undefined
          ? undefined
          : {
              ...scouting,
              pane: (
                <ScoutingPane
                  name={view.names[scouted]!}
                  throws={throwsBy(view, scouted)}
                  size={scouting}
                />
              ),
            }
      }
    />
  );
}

function commentOn(record: TournamentRecord, game: GameView, turn: Side | undefined): Commentary {
  const view = tournamentView(record);
  const names = namesIn(game, view.names);
  const ask =
    turn === undefined
      ? HOW
      : `${names[turn]}, your throw: r, p or s. ${names[1 - turn]}, look away!`;
  const last = game.throws.at(-1);
  if (!last || turn === 1) {
    return { headline: turn === undefined ? 'Your throw' : names[turn], details: [ask] };
  }
  const winner = winnerOfThrow(last);
  if (winner === undefined) return { headline: 'Tie', details: ['A tie.', ask] };
  const reason = `${capitalize(last[winner])} beats ${last[1 - winner]}.`;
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
