import { Box } from 'ink';
import type { ReactNode } from 'react';
import { boardInView, gameInFocus } from '../../../state/tournament/boards';
import { afterwordOfLastGame } from '../../../state/tournament/scouting';
import { isOver, roundOf, tournamentView } from '../../../state/tournament/view';
import { describeResult, tournamentProgress } from '../../../state/tournament/words';
import { Confetti } from '../../components/confetti';
import { GamePage, useGameCaption } from '../../components/page';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { Board } from './board';
import { GamesColumn } from './games-column';
import { tournamentLayout, type TournamentLayout } from './layout';
import { Panes } from './panes';
import { ResultsPane } from './results-pane';
import { ScoutingPane } from './scouting-pane';
import { Ending, RoundWinners, SeedList } from './side-panes';

export function TournamentScreen({ screen }: ScreenProps<'tournament'>): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const body = useArea();
  const afterword = afterwordOfLastGame(record);
  const layout = tournamentLayout(body, record, afterword);
  const { winnersOf, isWholeScreen } = screen;
  const status =
    winnersOf === undefined
      ? tournamentProgress(record)
      : `${roundOf(view, winnersOf).heading} · winners`;
  // While a round's winners are shown, the bracket stays on that round.
  const isLookingBack = winnersOf !== undefined && !isWholeScreen;
  const game = (isLookingBack && view.lastGame) || gameInFocus(view, screen);
  const caption = useGameCaption();
  const lastResult = view.lastGame?.isDecided && describeResult(view.lastGame, view.names);
  const board = (
    <Board
      view={view}
      board={boardInView(view, screen)}
      focus={{ game, isMarked: isWholeScreen || game.canPlay, showsSeeds: !view.isRefereed }}
      size={isWholeScreen ? body : layout.board}
      caption={view.isRefereed ? lastResult || (view.hasTables ? '' : caption) : caption}
      scroll={isWholeScreen || isOver(view) ? screen.scroll : undefined}
      favoursChampion={!isWholeScreen && screen.board === undefined}
    >
      <Confetti />
    </Board>
  );
  return (
    <GamePage status={status}>
      {isWholeScreen ? (
        board
      ) : (
        <Panes record={record} afterword={afterword} layout={layout} board={board}>
          <SidePanes screen={screen} layout={layout} />
          {layout.results && <ResultsPane view={view} size={layout.results} />}
        </Panes>
      )}
    </GamePage>
  );
}

type SideProps = ScreenProps<'tournament'> & { layout: TournamentLayout };

function SidePanes({ screen, layout }: SideProps): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  if (isOver(view)) {
    return (
      <Ending view={view} scroll={screen.scroll} size={layout.list}>
        <Confetti />
      </Ending>
    );
  }
  if (view.isRefereed) {
    return (
      <GamesColumn
        record={record}
        size={layout.side}
        index={screen.index}
        caption={screen.typed && `Seed number: ${screen.typed}_`}
      />
    );
  }
  const List = screen.winnersOf === undefined ? SeedList : RoundWinners;
  return (
    <Box flexDirection="column">
      <List view={view} screen={screen} size={layout.list} />
      {layout.scouting && (
        <ScoutingPane view={view} inFocus={gameInFocus(view, screen)} size={layout.scouting} />
      )}
    </Box>
  );
}
