import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Variant } from '../../../state/bingo/geometry';
import { cardsEachIn } from '../../../state/bingo/record';
import { cardsInView } from '../../../state/bingo/reducer';
import { bingoView, blankFace, namesOf } from '../../../state/bingo/view';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, useLook } from '../../display';
import { type CardPicture, cardSize, drawCard } from '../../drawing/card';
import { shortNames } from '../../drawing/short-names';
import { type ScreenProps, useRecord, useStore } from '../../store';
import type { BingoLayout } from './layout';

type Props = ScreenProps<'bingo'> & Pick<BingoLayout, 'table' | 'card' | 'cell' | 'pageSize'>;

export function CardTable({ screen, table, card, cell, pageSize }: Props): ReactNode {
  const record = useRecord('bingo');
  const isFresh = useStore().state.animation?.name === 'fresh-cards';
  const { variant, balls } = bingoView(record);
  const cardsEach = cardsEachIn(record);
  const names = shortNames(
    namesOf(record.setup),
    card.width - 8 - (cardsEach > 1 ? String(cardsEach).length + 2 : 0),
  );

  return (
    <Box {...table} flexWrap="wrap" flexShrink={0}>
      {cardsInView(record, screen, pageSize).map(({ player, ordinal, ...face }, index) => (
        <Card
          key={index}
          {...(isFresh ? blankFace(face.numbers, variant) : face)}
          variant={variant}
          title={names[player] + (cardsEach > 1 ? ` #${ordinal}` : '')}
          latest={face.numbers.find((number) => number === balls.at(-1))}
          pointed={screen.dauber?.card === ordinal - 1 ? screen.dauber.spot : undefined}
          {...cell}
        />
      ))}
    </Box>
  );
}

/** `width` and `height` are a cell's. They are passed singly so that `memo` can compare them. */
type CardProps = CardPicture & Area & { variant: Variant; title: string };

// A ball is on a third of the cards, so most of them need no drawing again.
const Card = memo(function Card(props: CardProps): ReactNode {
  const { variant, title, width, height, ...picture } = props;
  const cell = { width, height };
  const face = cardSize(variant, cell);
  return (
    <Pane
      width={face.width + 2}
      height={face.height + 2}
      title={title}
      aside={picture.won ? '★' : ''}
      caption={picture.wanted ? 'one away!' : ''}
      tone={picture.won || picture.wanted ? 'gold' : 'muted'}
    >
      <Drawing lines={drawCard(variant, picture, cell, useLook())} />
    </Pane>
  );
});
