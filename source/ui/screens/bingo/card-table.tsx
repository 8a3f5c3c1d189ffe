import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { BingoRecord } from '../../../state/bingo/record';
import { pageInView } from '../../../state/bingo/reducer';
import { bingoView, type CardFace, cardViews, namesOf } from '../../../state/bingo/view';
import type { ScreenOf } from '../../../state/screens';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { useLook } from '../../display';
import { cardSize, drawCard } from '../../drawing/card';
import { shortNames } from '../../drawing/short-names';
import { theme } from '../../theme';
import type { BingoLayout } from './layout';

type Props = { record: BingoRecord; screen: ScreenOf<'bingo'>; layout: BingoLayout };

export function CardTable({
  record,
  screen,
  layout: { table, card, cell, pageSize },
}: Props): ReactNode {
  const latest = bingoView(record).balls.at(-1);
  const first = pageInView(record, screen, pageSize) * pageSize;
  const cardsEach = record.setup.players[0]!.cards.length;
  const suffixWidth = cardsEach > 1 ? String(cardsEach).length + 2 : 0;
  const names = shortNames(namesOf(record.setup), card.width - 8 - suffixWidth);
  return (
    <Box {...table} flexWrap="wrap" flexShrink={0}>
      {cardViews(record, first, pageSize).map(({ player, ordinal, ...face }, index) => (
        <Card
          key={index}
          {...face}
          title={names[player] + (cardsEach > 1 ? ` #${ordinal}` : '')}
          latest={latest !== undefined && face.numbers.includes(latest) ? latest : undefined}
          cellWidth={cell.width}
          cellHeight={cell.height}
        />
      ))}
    </Box>
  );
}

type CardProps = CardFace & {
  title: string;
  latest: number | undefined;
  cellWidth: number;
  cellHeight: number;
};

// A ball is on a third of the cards, so most of them need no drawing again.
const Card = memo(function Card({
  title,
  latest,
  cellWidth,
  cellHeight,
  ...face
}: CardProps): ReactNode {
  const cell = { width: cellWidth, height: cellHeight };
  const { width, height } = cardSize(cell);
  const hasWon = face.lit !== 0;
  return (
    <Pane
      width={width + 2}
      height={height + 2}
      title={title}
      aside={hasWon ? theme.gold('★') : ''}
      tone={hasWon ? 'gold' : 'muted'}
    >
      <Drawing lines={drawCard(face, latest, cell, useLook())} />
    </Pane>
  );
});
