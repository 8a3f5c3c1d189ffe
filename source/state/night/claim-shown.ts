import { maskWhere } from '../../engine/bingo/masks';
import type { CardFace } from '../bingo/view';
import { type Claim, isHidden, type NightView } from './view';
import { describeCard, describeClaim } from './wording';

type ClaimShown = { face: CardFace & { latest?: number }; words: string };

/** A mark would give away the answer to a clue, so only the host is shown one, and only on a complete card. */
export function claimShown(
  view: NightView,
  card: number,
  claim: Claim,
  isForHost: boolean,
): ClaimShown {
  const { variant, game } = view;
  const { numbers, marks, shape, pattern } = claim;
  const isComplete = claim.completedOnCall !== null;
  const name = describeCard(view, card);
  const words = describeClaim(claim, name, variant);
  const secrets =
    marks &
    maskWhere(variant, (row, column) => {
      const ball = numbers[row * variant.columns + column]!;
      return ball !== 0 && isHidden(view, ball);
    });

  if (secrets === 0 || (isForHost && isComplete)) {
    const won = isComplete ? shape : 0;
    return { face: { numbers, marks, won, wanted: shape, latest: game.balls.at(-1) }, words };
  }
  return {
    face: { numbers, marks: marks & ~secrets, won: 0, wanted: 0 },
    words: isComplete ? words : `Not yet. ${name} has not won ${pattern.title}.`,
  };
}
