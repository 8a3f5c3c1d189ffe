import { compact } from 'es-toolkit';
import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Variant } from '../../engine/bingo/variant';
import { cardsEachIn } from '../../state/bingo/record';
import { cardsInView } from '../../state/bingo/reducer';
import { bingoView, blankFace, namesOf } from '../../state/bingo/view';
import { counted } from '../../text/numbers';
import { centre } from '../../text/width';
import { Drawing } from '../components/drawing';
import { type Area, useLook } from '../display';
import { type Frame, framed } from '../drawing/arrange';
import { type CardPicture, drawCard } from '../drawing/card';
import { shortNames } from '../drawing/short-names';
import { type ScreenProps, useRecord, useStore } from '../store';
import type { BingoLayout } from './layout';

type Props = ScreenProps<'bingo'> & { layout: BingoLayout };

/** A page of cards, with their marks. */
export function CardGrid({ screen, layout }: Props): ReactNode {
  const { cards, card, cell, hasGrid, pageSize } = layout;
  const record = useRecord('bingo');
  const isFresh = useStore().state.animation?.name === 'fresh-cards';
  const { variant, balls, isGameOver } = bingoView(record);
  const latest = balls.at(-1);
  const cardsEach = cardsEachIn(record);
  const names = shortNames(
    namesOf(record.setup),
    card.width - 4 - (cardsEach > 1 ? String(cardsEach).length + 2 : 0),
  );

  return (
    <Box width={cards.width} height={cards.height} flexWrap="wrap" flexShrink={0}>
      {cardsInView(record, screen, pageSize).map((view, index) => {
        const { numbers, marks, won, wanted, wins } = isFresh
          ? { ...blankFace(view.numbers, variant), wins: 0 }
          : view;
        return (
          <Card
            key={index}
            numbers={numbers}
            marks={marks}
            won={won}
            wanted={view.player === record.setup.human ? wanted : 0}
            isOneAway={wanted > 0 && !isGameOver}
            wins={wins}
            variant={variant}
            title={names[view.player] + (cardsEach > 1 ? ` #${view.ordinal}` : '')}
            latest={numbers.includes(latest!) ? latest : undefined}
            pointed={screen.dauber?.card === view.ordinal - 1 ? screen.dauber.spot : undefined}
            width={cell.width}
            height={cell.height}
            paneWidth={card.width}
            hasGrid={hasGrid}
          />
        );
      })}
    </Box>
  );
}

/** A card's props. `width` and `height` are a cell's. They are passed singly so that `memo` can compare them. */
type CardProps = CardPicture &
  Area & { variant: Variant; title: string; wins: number; isOneAway: boolean; paneWidth: number };

// A ball is on a third of the cards, so most of them need no drawing again.
const Card = memo(function Card(props: CardProps): ReactNode {
  const { variant, title, width, height, paneWidth, wins, isOneAway } = props;
  const lines = drawCard(variant, props, { width, height }, useLook()).map((line) =>
    centre(line, paneWidth - 2),
  );
  const status = compact([wins > 0 && `★ ${counted(wins, 'win')}`, isOneAway && '1 away']);
  const caption = status.join(', ').length <= paneWidth - 4 ? status.join(', ') : status[0]!;
  const frame: Frame = {
    title,
    aside: '',
    caption,
    tone: wins > 0 ? 'gold' : isOneAway ? 'accent' : 'muted',
  };
  return (
    <Drawing
      lines={framed(lines, frame, { width: paneWidth, height: lines.length + 2 })}
      width={paneWidth}
    />
  );
});
