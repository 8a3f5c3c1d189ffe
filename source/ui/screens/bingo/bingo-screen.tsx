import { Box } from 'ink';
import type { ReactNode } from 'react';
import { describeBall } from '../../../state/bingo/record';
import { showsResults } from '../../../state/bingo/reducer';
import { bingoView, labelInSession } from '../../../state/bingo/view';
import { BoardPane } from '../../components/board-pane';
import { GamePage, useGameCaption } from '../../components/page';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { CardTable } from './card-table';
import { bingoLayout, type Placed } from './layout';
import { Results } from './results';
import { BallPane, StandingsPane } from './side-panes';
import { WinLog } from './win-log';

export function BingoScreen({ screen }: ScreenProps<'bingo'>): ReactNode {
  const record = useRecord('bingo');
  const body = useArea();
  const caption = useGameCaption();
  if (showsResults(record, screen)) return <Results scroll={screen.scroll} />;

  const { variant, balls, wins } = bingoView(record);
  const { winsPerGame } = record.setup;
  const layout = bingoLayout(body, record, screen.showsBoard);
  const { ball, standings, log, board } = layout;
  const called = { variant, balls, label: (number: number) => labelInSession(record, number) };
  return (
    <GamePage
      status={`${describeBall(record)} · ${wins}${wins > winsPerGame ? '' : ` of ${winsPerGame}`} wins`}
    >
      {!screen.showsBoard && <CardTable screen={screen} layout={layout} />}
      {ball && (
        <At {...ball}>
          <BallPane typed={screen.typed} size={ball} />
        </At>
      )}
      {standings && (
        <At {...standings}>
          <StandingsPane size={standings} caption={log ? undefined : caption} />
        </At>
      )}
      {log && (
        <At {...log}>
          <WinLog screen={screen} size={log} pageSize={layout.pageSize} />
        </At>
      )}
      {board && (
        <At {...board}>
          <BoardPane {...called} size={board} />
        </At>
      )}
    </GamePage>
  );
}

function At({ x, y, children }: Placed & { children: ReactNode }): ReactNode {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y}>
      {children}
    </Box>
  );
}
