import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Variant } from '../../engine/bingo/variant';
import { widthOf } from '../../text/width';
import { BigLines, Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Centred } from '../components/text';
import { insideBorder, useLook, type Area } from '../display';
import { drawFlashboard, hueOfBall } from '../drawing/balls';
import { drawerOf } from '../drawing/drawer';
import { bigSentence } from '../drawing/lettering';

/** A game's calls, and what to show for each. */
type Called = { variant: Variant; balls: readonly number[]; label: (ball: number) => string };
type Props = Called & { size: Area; caption?: string; isForRoom?: boolean };

/** Every call so far: on the board or, where there is none, in a list with the latest first. */
export function Flashboard({
  variant,
  balls,
  label,
  size,
  caption,
  isForRoom = false,
}: Props): ReactNode {
  const look = useLook();
  return (
    <Pane {...size} title="Called" caption={caption} isCentred={variant.flashboard !== undefined}>
      {variant.flashboard ? (
        <Drawing lines={drawFlashboard(variant, balls, insideBorder(size), look, isForRoom)} />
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

type BigCallProps = { variant: Variant; ball: number; label: string; area: Area };

/** The latest call, as large as its area allows. */
export function BigCall({ variant, ball, label, area }: BigCallProps): ReactNode {
  const look = useLook();
  const picture = drawerOf(variant).bigBall?.(ball, area, look);
  if (picture) return <Drawing lines={picture} />;
  const { color } = hueOfBall(variant, ball);
  // A word must not be shown without its accents.
  const lines = bigSentence(label, area, look);
  return lines.length > 0 ? (
    <BigLines lines={lines} color={color} />
  ) : (
    <Centred color={color} bold>
      {label}
    </Centred>
  );
}

/** The calls before the latest, newest first, and as many as fit on a line. */
export function earlierCalls({ variant, balls, label }: Called, width: number): string {
  const gap = drawerOf(variant).gapBetweenCalls(width);
  let line = '';
  for (const ball of balls.slice(0, -1).reverse()) {
    const longer = line + (line && gap) + hueOfBall(variant, ball).text(label(ball));
    if (widthOf(longer) > width) break;
    line = longer;
  }
  return line;
}
