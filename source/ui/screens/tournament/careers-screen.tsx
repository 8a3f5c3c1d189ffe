import { Box, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { widest } from '../../../text/width';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Centred } from '../../components/text';
import { type Area, insideBorder, useArea } from '../../display';
import { moreBelow } from '../../drawing/arrange';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';

const HEADINGS = ['Titles', 'Entered', 'Won', 'Lost'];
const FIGURE_WIDTH = 9;

export const careerRows = (body: Area): number => insideBorder(body).height - 1;

export function CareersScreen({ screen: { careers, scroll } }: ScreenProps<'careers'>): ReactNode {
  const { task } = useStore().state;
  const body = useArea();
  const shown = careers.slice(scroll, scroll + careerRows(body));
  const nameWidth = Math.min(
    widest(careers.map(({ name }) => name)) + 2,
    body.width - 4 - HEADINGS.length * FIGURE_WIDTH,
  );
  const row = (
    name: string,
    figures: readonly (string | number)[],
    style: TextProps,
  ): ReactNode => (
    <Box key={name}>
      <Cell width={nameWidth} {...style}>
        {name}
      </Cell>
      {figures.map((figure, column) => (
        <Cell key={column} width={FIGURE_WIDTH} isRight {...style}>
          {figure}
        </Cell>
      ))}
    </Box>
  );
  return (
    <Page title="Titles and games" status="From your saved tournaments">
      <Pane
        {...body}
        paddingX={1}
        isCentred={careers.length === 0}
        caption={moreBelow(careers.length - scroll - shown.length)}
      >
        {careers.length > 0
          ? row('', HEADINGS, { color: colors.muted })
          : !task && (
              <Centred>Nobody has a record yet. Play a game yourself, or referee one.</Centred>
            )}
        {shown.map(({ name, titles, tournaments, won, lost }) =>
          row(
            name,
            titles > 0 ? [`★ ${titles}`, tournaments, won, lost] : [0, tournaments, won, lost],
            { bold: titles > 0 },
          ),
        )}
      </Pane>
    </Page>
  );
}
