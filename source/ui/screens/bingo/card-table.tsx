import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Variant } from '../../../state/bingo/geometry';
import { cardsEachIn } from '../../../state/bingo/record';
import { cardsInView } from '../../../state/bingo/reducer';
import { bingoView, blankFace, namesOf } from '../../../state/bingo/view';
import { Drawing } from '../../components/drawing';
import { type Area, useLook } from '../../display';
import { blankLines } from '../../drawing/arrange';
import { type CardPicture, cardSize, drawCard } from '../../drawing/card';
import { type Frame, framed } from '../../drawing/frame';
import { shortNames } from '../../drawing/short-names';
import { type ScreenProps, useRecord, useStore } from '../../store';
import type { BingoLayout } from './layout';

type Props = ScreenProps<'bingo'> & { layout: BingoLayout };

export function CardTable({ screen, layout }: Props): ReactNode {
  const { table, card, cell, inset, pageSize } = layout;
  const record = useRecord('bingo');
  const isFresh = useStore().state.animation?.name === 'fresh-cards';
  const { variant, balls } = bingoView(record);
  const latest = balls.at(-1);
  const cardsEach = cardsEachIn(record);
  const names = shortNames(
    namesOf(record.setup),
    card.width - 8 - (cardsEach > 1 ? String(cardsEach).length + 2 : 0),
  );

  return (
    <Box width={table.width} height={table.height} flexWrap="wrap" flexShrink={0}>
      {cardsInView(record, screen, pageSize).map((view, index) => {
        const { numbers, marks, won, wanted } = isFresh ? blankFace(view.numbers, variant) : view;
        return (
          <Card
            key={index}
            numbers={numbers}
            marks={marks}
            won={won}
            wanted={wanted}
            variant={variant}
            title={names[view.player] + (cardsEach > 1 ? ` #${view.ordinal}` : '')}
            latest={numbers.includes(latest!) ? latest : undefined}
            pointed={screen.dauber?.card === view.ordinal - 1 ? screen.dauber.spot : undefined}
            width={cell.width}
            height={cell.height}
            paneHeight={card.height}
            inset={inset}
          />
        );
      })}
    </Box>
  );
}

/** `width` and `height` are a cell's. They are passed singly so that `memo` can compare them. */
type CardProps = CardPicture &
  Area & { variant: Variant; title: string; paneHeight: number; inset: number };

// A ball is on a third of the cards, so most of them need no drawing again.
const Card = memo(function Card(props: CardProps): ReactNode {
  const { variant, title, width, height, paneHeight, inset, won, wanted } = props;
  const cell = { width, height };
  const lines = [...blankLines(inset - 1), ...drawCard(variant, props, cell, useLook())];
  const frame: Frame = {
    title,
    aside: won ? '★' : '',
    caption: wanted ? 'one away!' : '',
    tone: won || wanted ? 'gold' : 'muted',
  };
  const size = { width: cardSize(variant, cell).width + 2, height: paneHeight };
  return <Drawing lines={framed(lines, frame, size)} width={size.width} />;
});
