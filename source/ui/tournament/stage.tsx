import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/tournament/moves';
import { isDecided, namesOf, type Match } from '../../state/tournament/replay';
import type { Scene } from '../../state/tournament/story';
import { clip, wrap } from '../../text/width';
import { Confetti } from '../components/confetti';
import { BigText, Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Line, Lines } from '../components/text';
import { insideBorder, useLook, type Area } from '../display';
import { block } from '../drawing/arrange';
import { drawHand } from '../drawing/hands';
import { colors, theme } from '../theme';

const HAND: Area = { width: 22, height: 7 };
/** The size of a stage that has both hands, their names, and two lines of words. */
export const SMALLEST_STAGE: Area = { width: 2 * HAND.width + 6, height: HAND.height + 5 };

type Props = {
  match: Match;
  scene: Scene;
  size: Area;
  humans?: readonly number[];
  caption?: string;
};

/** Two players' hands, each over a name, and what there is to say about them. */
export function Stage({ match, scene, size, humans = [], caption }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const details = scene.details.flatMap((detail) => wrap(detail, width - 2));
  // The rows are shared out in the same way for every scene, so that the hands keep their place.
  const detailRows = height > SMALLEST_STAGE.height - 2 ? 2 : 1;
  const spare = height - HAND.height - 1 - detailRows;
  const headlineRows = spare >= 4 ? Math.min(spare - 1, 4) : 1;
  const gap = Number(spare - headlineRows > 1);
  const handRows = Math.min(height - 1 - gap - headlineRows - detailRows, 2 * HAND.height + 1);
  const hand = (side: Side): ReactNode => {
    const { name, entrant } = match.players[side];
    const label = humans.length === 1 && humans[0] === entrant ? `${name} (you)` : name;
    return (
      <Hand
        side={side}
        label={label}
        scene={scene}
        size={{ width: Math.floor(width / 2), height: handRows }}
      />
    );
  };
  return (
    <Pane
      {...size}
      title={namesOf(match.players).join(' v ')}
      tone={isDecided(match) ? 'gold' : 'accent'}
      caption={caption}
      isCentred
    >
      <Confetti />
      <Box>
        {hand(0)}
        {hand(1)}
      </Box>
      <Box height={headlineRows} marginTop={gap} alignItems="center">
        <BigText
          text={scene.headline}
          area={{ width: width - 2, height: headlineRows }}
          color={colors.gold}
          hasFallback
        />
      </Box>
      <Box height={detailRows} flexDirection="column" alignItems="center">
        <Lines lines={details.slice(-detailRows)} />
      </Box>
    </Pane>
  );
}

type HandProps = { side: Side; label: string; scene: Scene; size: Area };

/** A player's hand over their name. Until the throw is revealed it is a grey fist, which rises and falls with the count. */
function Hand({ side, label, scene: { hands, takenBy, isRaised }, size }: HandProps): ReactNode {
  const thrown = hands?.[side];
  const picture = block(drawHand(thrown ?? 'rock', side, size, useLook()));
  const paint = !thrown ? theme.muted : takenBy === side ? theme.gold : theme.accent;
  const words = thrown ? `${clip(label, size.width - thrown.length - 4)}: ${thrown}` : label;
  return (
    <Box width={size.width} flexDirection="column" alignItems="center">
      <Box height={size.height} alignItems={isRaised ? 'flex-start' : 'flex-end'}>
        <Drawing lines={picture.map((line) => paint(line))} />
      </Box>
      <Line bold>{thrown && takenBy === side ? `★ ${words}` : words}</Line>
    </Box>
  );
}
