import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { GameView } from '../../../state/tournament/game-view';
import { scoutedIn, throwsBy } from '../../../state/tournament/scouting';
import { isWin, type Throw, type TournamentView } from '../../../state/tournament/view';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import type { Area } from '../../display';
import { colors } from '../../theme';

type Props = { view: TournamentView; inFocus: GameView; size: Area };

export const SCOUTING_HEIGHT = 4;
const LABEL_WIDTH = 6;

/** A row of a player's latest throws, with their wins in colour, over a row of the throws that they faced. */
export function ScoutingPane({ view, inFocus, size }: Props): ReactNode {
  const entrant = scoutedIn(view, inFocus);
  const throws = throwsBy(view, entrant);
  const shown = throws.slice(-Math.floor((size.width - 3 - LABEL_WIDTH) / 2));
  const initial = (thrown: Throw): string => thrown[0]!.toUpperCase();
  const counts = (['rock', 'paper', 'scissors'] as const).map(
    (each) =>
      `${size.width > 44 ? each : initial(each)} ${throws.filter(({ thrown }) => thrown === each).length}`,
  );
  return (
    <Pane
      {...size}
      title={`Scouting ${view.names[entrant]}`}
      caption={throws.length > 0 ? counts.join(' · ') : ''}
      paddingX={1}
    >
      {throws.length === 0 ? (
        <Muted>No throws seen yet.</Muted>
      ) : (
        <>
          <Line>
            <Muted>threw</Muted>
            {shown.map((exchange, at) => (
              <Text key={at} {...(isWin(exchange) && { color: colors.good, bold: true })}>
                {' '}
                {initial(exchange.thrown)}
              </Text>
            ))}
          </Line>
          <Muted>faced {shown.map(({ faced }) => initial(faced)).join(' ')}</Muted>
        </>
      )}
    </Pane>
  );
}
