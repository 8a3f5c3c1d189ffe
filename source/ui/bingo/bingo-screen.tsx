import { Box } from 'ink';
import type { ReactNode } from 'react';
import { describeBall } from '../../state/bingo/record';
import { showsResults } from '../../state/bingo/reducer';
import { bingoView, labelInSession } from '../../state/bingo/view';
import { GamePage } from '../components/page';
import { useArea } from '../display';
import { type ScreenProps, useRecord } from '../store';
import { CardGrid } from './card-grid';
import { Flashboard } from './flashboard';
import { bingoLayout, type Placed } from './layout';
import { Results } from './results';
import { BallPane, WinsPane } from './side-panes';
import { WinLog } from './win-log';

/** A session of bingo: the cards, the latest ball, the standings and the running win log. */
export function BingoScreen({ screen }: ScreenProps<'bingo'>): ReactNode {
  const record = useRecord('bingo');
  const body = useArea();

  if (showsResults(record, screen)) return <Results scroll={screen.scroll} />;

  const { variant, balls, wins, cardCount } = bingoView(record);
  const { winsPerGame } = record.setup;
  const layout = bingoLayout(body, record);
  const { cards, ball, standings, log, flashboard } = layout;
  const called = { variant, balls, label: (number: number) => labelInSession(record, number) };
  return (
    <GamePage
      status={`${describeBall(record)} · ${wins}${wins > winsPerGame ? '' : ` of ${winsPerGame}`} wins`}
    >
      {screen.showsFlashboard ? (
        <Flashboard {...called} size={cards} />
      ) : (
        <CardGrid screen={screen} layout={layout} />
      )}
      <At {...ball}>
        <BallPane typed={screen.typed} size={ball} />
      </At>
      <At {...log}>
        <WinLog screen={screen} size={log} pageSize={layout.pageSize} />
      </At>
      {standings && (
        <At {...standings}>
          <WinsPane size={standings} isPaged={layout.pageSize < cardCount} />
        </At>
      )}
      {flashboard && (
        <At {...flashboard}>
          <Flashboard {...called} size={flashboard} />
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
