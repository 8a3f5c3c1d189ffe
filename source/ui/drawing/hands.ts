import type { Side, Throw } from '../../state/tournament/view';
import type { Area, Look } from '../display';
import { type Bitmap, drawBitmap, mirrored, readStrip, scaled } from './bitmap';

const [ROCK, PAPER, SCISSORS] = readStrip(`
  ...................... ........####.......... ..................####
  ...................... ......#####........... ...............######.
  ........#########..... .....####............. ......#############...
  ......#############... ....###############... .....##########.......
  .....#######..######.. ####################.. ############..........
  ############.#######.. ###########........... ##############........
  #############.....##.. ###################### ###################...
  ####################.. ###################### ###########....#######
  ##############.....#.. ###########........... ##############.....###
  ####################.. #####################. ###############.......
  ##############.....#.. ####################.. ###########...........
  .....###############.. ....#######........... ....###########.......
  .......###########.... .....#############.... .....#########........
  ...................... .......##########..... ......................`) as [
  Bitmap,
  Bitmap,
  Bitmap,
];

const HANDS: Record<Throw, Bitmap> = { rock: ROCK, paper: PAPER, scissors: SCISSORS };

/** A hand that reaches in from its player's side. Nothing, if there is no room for one. */
export function drawHand(thrown: Throw, side: Side, room: Area, look: Look): string[] {
  const hand = side === 0 ? HANDS[thrown] : mirrored(HANDS[thrown]);
  const across = Math.floor(room.width / hand[0]!.length);
  const down = Math.floor((2 * room.height) / hand.length);
  const scale = Math.min(across, down);
  if (scale === 0) return [];
  if (!look.isAscii) return drawBitmap(scaled(hand, { across: scale, down: scale }));
  return drawBitmap(
    scaled(hand, { across: scale, down: down > 1 ? Math.max(2, scale - (scale % 2)) : 1 }),
  );
}
