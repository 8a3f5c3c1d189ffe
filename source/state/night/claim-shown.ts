import { spotsIn, union } from '../../engine/bingo/masks';
import { prizeOnCall } from '../../engine/night/moves';
import type { CardFace } from '../bingo/view';
import { type Claim, isHidden, type NightView } from './view';
import { describeCard, describeClaim } from './wording';

type ClaimShown = { face: CardFace & { latest?: number }; words: string; prize: string };

/**
 * A claimed card and its verdict, as they may be shown. A mark on a word whose clue is still
 * unanswered gives the answer away, so only the host sees it, and only on a complete card.
 */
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
  const prize = prizeOnCall(claim.stage, claim.completedOnCall ?? game.balls.length);
  const isSecret = (spot: number): boolean => numbers[spot] !== 0 && isHidden(view, numbers[spot]!);
  const secrets = union(spotsIn(marks).map((spot) => Number(isSecret(spot)) << spot));

  if (secrets === 0 || (isForHost && isComplete)) {
    const won = isComplete ? shape : 0;
    return {
      face: { numbers, marks, won, wanted: shape, latest: game.balls.at(-1) },
      words,
      prize,
    };
  }
  return {
    face: { numbers, marks: marks & ~secrets, won: 0, wanted: 0 },
    words: isComplete ? words : `Not yet. ${name} has not won ${pattern.title}.`,
    prize,
  };
}
