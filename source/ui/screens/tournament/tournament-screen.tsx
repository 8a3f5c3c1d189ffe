import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { gameInFocus } from '../../../state/tournament/reducer';
import { describeRound, tournamentProgress, tournamentView } from '../../../state/tournament/view';
import { GamePage } from '../../components/page';
import { useArea } from '../../display';
import { useStore } from '../../store';
import { BracketPane } from './bracket-pane';
import { LastGamePane } from './last-game-pane';
import { tournamentLayout } from './layout';
import { RoundWinners, SeedList, Standings } from './side-panes';

export function TournamentScreen({ screen }: { screen: ScreenOf<'tournament'> }): ReactNode {
  const record = recordOf(useStore().state, 'tournament');
  const view = tournamentView(record);
  const body = useArea();
  const layout = tournamentLayout(body, view);
  const { winnersOf, isWide } = screen;
  const status =
    winnersOf === undefined
      ? tournamentProgress(record)
      : `${describeRound(winnersOf, view.rounds.length)} · winners`;
  const focus = winnersOf === undefined || isWide ? gameInFocus(view, screen) : view.lastGame!;
  const Side =
    view.champion !== undefined ? Standings : winnersOf === undefined ? SeedList : RoundWinners;
  return (
    <GamePage status={status}>
      {!isWide && (
        <Box flexDirection="column">
          <Side view={view} screen={screen} layout={layout} />
          <LastGamePane view={view} size={layout.lastGame} />
        </Box>
      )}
      <BracketPane
        record={record}
        focus={focus}
        size={isWide ? body : layout.bracket}
        marksFocus={isWide || focus.canPlay}
      />
    </GamePage>
  );
}
