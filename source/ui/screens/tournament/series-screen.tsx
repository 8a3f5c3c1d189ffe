import type { ReactNode } from 'react';
import { counted } from '../../../text/numbers';
import { widest } from '../../../text/width';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Table } from '../../components/table';
import { Centred } from '../../components/text';
import { type Area, insideBorder, useArea } from '../../display';
import { moreBelow } from '../../drawing/arrange';
import { type ScreenProps, useStore } from '../../store';

const FIGURE_WIDTH = 9;
const FIGURES = ['Titles', 'Events', 'Won', 'Lost'].map((heading) => ({
  heading,
  width: FIGURE_WIDTH,
  isRight: true,
}));

/** How many people fit under the headings. */
export const seriesRows = (body: Area): number => insideBorder(body).height - 1;

export function SeriesScreen({ screen: { series, scroll } }: ScreenProps<'series'>): ReactNode {
  const careers = series.players;
  const { task } = useStore().state;
  const body = useArea();
  const shown = careers.slice(scroll, scroll + seriesRows(body));
  const nameWidth = Math.min(
    widest(careers.map(({ name }) => name)) + 2,
    body.width - 4 - FIGURES.length * FIGURE_WIDTH,
  );
  const rows = shown.map(({ name, titles, tournaments, won, lost }) => ({
    cells: [name, titles > 0 ? `★ ${titles}` : 0, tournaments, won, lost],
    style: { bold: titles > 0 },
  }));
  return (
    <Page
      title={series.title}
      status={task ? '' : `A series of ${counted(series.events, 'tournament')}`}
    >
      <Pane
        {...body}
        paddingX={1}
        isCentred={careers.length === 0}
        caption={moreBelow(careers.length - scroll - shown.length)}
      >
        {careers.length > 0 ? (
          <Table columns={[{ width: nameWidth }, ...FIGURES]} rows={rows} />
        ) : (
          !task && <Centred>Nobody has a record yet. Play a game yourself, or referee one.</Centred>
        )}
      </Pane>
    </Page>
  );
}
