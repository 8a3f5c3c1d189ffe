import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Variant } from '../../state/bingo/geometry';
import { type Area, insideBorder, useLook } from '../display';
import { drawBigBall, drawBoard, hueOfBall } from '../drawing/balls';
import { exactBigText } from '../drawing/lettering';
import { BigText, Drawing } from './drawing';
import { Pane } from './pane';
import { Centred } from './text';

type Props = {
  variant: Variant;
  balls: readonly number[];
  label: (ball: number) => string;
  size: Area;
  caption?: string;
};

/** Numbers have their places on a board. Words are a list, the latest first. */
export function BoardPane({ variant, balls, label, size, caption }: Props): ReactNode {
  const look = useLook();
  return (
    <Pane {...size} title="Called" caption={caption} isCentred={variant.isNumeric}>
      {variant.isNumeric ? (
        <Drawing lines={drawBoard(variant, balls, insideBorder(size), look)} />
      ) : (
        <Box flexWrap="wrap" columnGap={3} paddingX={1}>
          {balls
            .toReversed()
            .slice(0, (size.width * size.height) / 4)
            .map((ball, age) => (
              <Text key={ball} color={hueOfBall(variant, ball).color} bold inverse={age === 0}>
                {label(ball)}
              </Text>
            ))}
        </Box>
      )}
    </Pane>
  );
}

/** The latest call, as large as its room allows. */
export function BigCall({
  variant,
  ball,
  label,
  room,
}: {
  variant: Variant;
  ball: number;
  label: string;
  room: Area;
}): ReactNode {
  const look = useLook();
  if (variant.isNumeric) return <Drawing lines={drawBigBall(variant, ball, room, look)} />;
  const { color } = hueOfBall(variant, ball);
  // A word must not be shown without its accents.
  return exactBigText(label, room, look).length > 0 ? (
    <BigText text={label} area={room} color={color} />
  ) : (
    <Centred color={color} bold>
      {label}
    </Centred>
  );
}
