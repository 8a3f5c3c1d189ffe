// The panes that the game borrows from the formats: another format's standings or tree, and the ending.

import { sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { nextGame, panelHolding, panelsOf } from '../../state/formats/panels';
import type { PublicTournament } from '../../state/formats/record';
import { tournamentView } from '../../state/formats/view';
import type { Area } from '../display';
import { ChampionPane, FinalPlaces } from '../formats/ending';
import { Overview, panelHeight } from '../formats/overview';

type Props = {
  record: PublicTournament;
  index: number;
  size: Area;
  caption?: string;
  scroll?: number;
};

export function FormatPane({ record, index, size, caption, scroll }: Props): ReactNode {
  const view = tournamentView(record);
  const game = nextGame(view, index);
  return (
    <Overview
      view={view}
      panel={panelHolding(view, game)}
      focus={{ game, isMarked: game.canPlay }}
      size={size}
      caption={caption}
      scroll={scroll}
      champion="elsewhere"
    />
  );
}

/** The height of a pane that shows all of a format's standings and brackets. */
export function formatHeight(record: PublicTournament, width: number): number {
  const view = tournamentView(record);
  return sumBy(panelsOf(view), (panel) => panelHeight(view, panel, width));
}

/** The champion, over the final places. */
export function FinalPanes({
  record,
  scroll,
  layout,
}: {
  record: PublicTournament;
  scroll: number;
  layout: { champion: Area; list: Area };
}): ReactNode {
  const view = tournamentView(record);
  return (
    <Box flexDirection="column">
      <ChampionPane view={view} size={layout.champion} />
      <FinalPlaces view={view} scroll={scroll} size={layout.list} />
    </Box>
  );
}
