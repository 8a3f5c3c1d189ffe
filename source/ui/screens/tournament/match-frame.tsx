import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type GameView, namesIn } from '../../../state/tournament/game-view';
import { roundOf, type Side, SIDES, tournamentView } from '../../../state/tournament/view';
import { describeMatch } from '../../../state/tournament/words';
import { wrap } from '../../../text/width';
import { BigText } from '../../components/drawing';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { useArea } from '../../display';
import { useRecord } from '../../store';
import { colors } from '../../theme';
import { SCOUTING_HEIGHT } from './scouting-pane';

type Props = {
  game: GameView;
  /** The side that is pointed at, or whose turn it is. */
  pointedAt: Side | undefined;
  headline: string;
  details: readonly string[];
  player: (side: Side) => ReactNode;
  /** A `ScoutingPane`, to go under everything else. */
  scouting?: ReactNode;
};

/** A person's game: the two players side by side, over a headline. */
export function MatchFrame(props: Props): ReactNode {
  const { game, pointedAt, headline, details, player, scouting } = props;
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const { width, height } = useArea();
  const lines = details.flatMap((detail) => wrap(detail, width - 4));
  const bigRows = height >= 20 ? Math.max(3, Math.floor(height / 4) - 3) : 1;
  const headlineHeight = Math.min(
    bigRows + 2 + Math.max(height >= 20 ? 2 : 1, lines.length),
    height - 6,
  );
  const half = Math.floor(width / 2);
  const names = namesIn(game, view.names);
  const isYou = (side: Side): boolean =>
    view.humans.length === 1 && game.seats[side] === view.humans[0];
  const round = roundOf(view, game.round);
  return (
    <GamePage status={describeMatch(record, game)}>
      {SIDES.map((side) => (
        <Pane
          key={side}
          width={side === 0 ? half : width - half}
          height={height - headlineHeight - (scouting ? SCOUTING_HEIGHT : 0)}
          title={`${pointedAt === side ? '❯ ' : ''}${names[side]}${isYou(side) ? ' (you)' : ''}`}
          aside={round.stage === 'knockout' ? `seed ${game.seeds[side]}` : ''}
          tone={game.winner === side ? 'gold' : pointedAt === side ? 'accent' : 'muted'}
          isCentred
        >
          {player(side)}
        </Pane>
      ))}
      <Pane width={width} height={headlineHeight} isCentred>
        <Box flexDirection="column" alignItems="center">
          <BigText
            text={headline}
            area={{ width: width - 4, height: bigRows }}
            color={colors.gold}
            hasFallback
          />
          {lines.map((line, row) => (
            <Text key={row}>{line}</Text>
          ))}
        </Box>
      </Pane>
      {scouting}
    </GamePage>
  );
}
