import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PublicTournament } from '../../../state/tournament/record';
import { LastGamePane } from './last-game-pane';
import type { TournamentLayout } from './layout';

type Props = {
  record: PublicTournament;
  afterword: readonly string[];
  layout: TournamentLayout;
  board: ReactNode;
  /** The panes beside the board. */
  children: ReactNode;
};

/** Puts a tournament's panes together. The last game goes under the side panes alone, or under both. */
export function Panes({ record, afterword, layout, board, children }: Props): ReactNode {
  const { lastGame: size, side } = layout;
  const lastGame = size && <LastGamePane record={record} afterword={afterword} size={size} />;
  const isBeside = size?.width === side.width;
  return (
    <>
      <Box flexDirection="column">
        {children}
        {isBeside && lastGame}
      </Box>
      {board}
      {!isBeside && lastGame}
    </>
  );
}
