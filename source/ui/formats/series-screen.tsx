import type { ReactNode } from 'react';
import { describeSeries, type Series, seriesGrid } from '../../state/formats/series';
import { widest } from '../../text/width';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Table } from '../components/table';
import { Centred, GOLD } from '../components/text';
import { type Area, insideBorder, useArea } from '../display';
import { moreBelow } from '../drawing/arrange';
import { type ScreenProps, useStore } from '../store';

const FIGURE_WIDTH = 7;

/** How many people fit under the headings. */
export const seriesRows = (body: Area): number => insideBorder(body).height - 1;

export function SeriesScreen({ screen: { series, scroll } }: ScreenProps<'series'>): ReactNode {
  const { task } = useStore().state;
  const body = useArea();
  return (
    <Page title={series.title} status="Season">
      {task?.type !== 'read-series' && <SeasonPane series={series} size={body} scroll={scroll} />}
    </Page>
  );
}

type Props = { series: Series; size: Area; scroll?: number };

/** A season's table, with as many of its latest events as fit. */
export function SeasonPane({ series, size, scroll = 0 }: Props): ReactNode {
  const space = size.width - 4 - 3 * FIGURE_WIDTH;
  const nameWidth = Math.min(
    widest(['Name', ...series.standings.map(({ name }) => name)]) + 2,
    space,
  );
  const [headings = [], ...rows] = seriesGrid(
    series,
    Math.floor((space - nameWidth) / FIGURE_WIDTH),
  );
  const shown = rows.slice(scroll, scroll + seriesRows(size));
  const columns = headings.map((heading, at) => ({
    heading: String(heading),
    width: at === 1 ? nameWidth : FIGURE_WIDTH,
    isRight: at > 1,
  }));
  return (
    <Pane
      {...size}
      title={describeSeries(series)}
      paddingX={1}
      isCentred={rows.length === 0}
      caption={moreBelow(rows.length - scroll - shown.length)}
    >
      {rows.length > 0 ? (
        <Table
          columns={columns}
          rows={shown.map((cells) => ({ cells, style: cells[0] === 1 ? GOLD : {} }))}
        />
      ) : (
        <Centred>The table starts when an event with this title has been finished.</Centred>
      )}
    </Pane>
  );
}
