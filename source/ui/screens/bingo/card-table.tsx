import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Variant } from '../../../state/bingo/geometry';
import { cardsEachIn } from '../../../state/bingo/record';
import { cardsInView } from '../../../state/bingo/reducer';
import { bingoView, blankFace, namesOf } from '../../../state/bingo/view';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, useLook } from '../../display';
import { blankLines } from '../../drawing/arrange';
import { type CardPicture, cardSize, drawCard } from '../../drawing/card';
import { shortNames } from '../../drawing/short-names';
import { type ScreenProps, useRecord, useStore } from '../../store';
import type { BingoLayout } from './layout';

type Props = ScreenProps<'bingo'> & { layout: BingoLayout };

export function CardTable({ screen, layout }: Props): ReactNode {
  const { table, card, cell, inset, pageSize } = layout;
  const record = useRecord('bingo');
  const isFresh = useStore().state.animation?.name === 'fresh-cards';
  const { variant, balls } = bingoView(record);
  const cardsEach = cardsEachIn(record);
  const names = shortNames(
    namesOf(record.setup),
    card.width - 8 - (cardsEach > 1 ? String(cardsEach).length + 2 : 0),
  );

  return (
    <Box width={table.width} height={table.height} flexWrap="wrap" flexShrink={0}>
      {cardsInView(record, screen, pageSize).map(({ player, ordinal, ...face }, index) => (
        <Card
          key={index}
          {...(isFresh ? blankFace(face.numbers, variant) : face)}
          variant={variant}
          title={names[player] + (cardsEach > 1 ? ` #${ordinal}` : '')}
          latest={face.numbers.find((number) => number === balls.at(-1))}
          pointed={screen.dauber?.card === ordinal - 1 ? screen.dauber.spot : undefined}
          {...cell}
          paneHeight={card.height}
          inset={inset}
        />
      ))}
    </Box>
  );
}

/** `width` and `height` are a cell's. They are passed singly so that `memo` can compare them. */
type CardProps = CardPicture &
  Area & { variant: Variant; title: string; paneHeight: number; inset: number };

// A ball is on a third of the cards, so most of them need no drawing again.
const Card = memo(function Card(props: CardProps): ReactNode {
  const { variant, title, width, height, paneHeight, inset, ...picture } = props;
  const cell = { width, height };
  return (
    <Pane
      width={cardSize(variant, cell).width + 2}
      height={paneHeight}
      title={title}
      aside={picture.won ? '★' : ''}
      caption={picture.wanted ? 'one away!' : ''}
      tone={picture.won || picture.wanted ? 'gold' : 'muted'}
    >
      <Drawing lines={[...blankLines(inset - 1), ...drawCard(variant, picture, cell, useLook())]} />
    </Pane>
  );
});
