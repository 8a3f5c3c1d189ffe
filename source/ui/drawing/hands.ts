import type { Side, Throw } from '../../engine/tournament/moves';
import type { Look } from '../../text/look';
import type { Area } from '../display';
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
  ...................... .......##########..... ......................`);

const HANDS = { rock: ROCK, paper: PAPER, scissors: SCISSORS } as Record<Throw, Bitmap>;

/** A hand that reaches in from its player's side. Nothing, if the area is too small. */
export function drawHand(thrown: Throw, side: Side, area: Area, look: Look): string[] {
  const hand = side === 0 ? HANDS[thrown] : mirrored(HANDS[thrown]);
  const across = Math.floor(area.width / hand[0]!.length);
  const down = Math.floor((2 * area.height) / hand.length);
  const scale = Math.min(across, down);
  if (scale === 0) return [];
  // ASCII has no half blocks, so there a pixel is a whole number of rows, if it can be.
  const asciiDown = down > 1 ? Math.max(2, scale - (scale % 2)) : 1;
  return drawBitmap(scaled(hand, { across: scale, down: look.isAscii ? asciiDown : scale }));
}
