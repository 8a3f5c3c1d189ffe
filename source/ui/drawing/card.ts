import { chunk, clamp } from 'es-toolkit';
import { FREE_SPOT, hasSpot, LETTERS, SIDE, SPOTS } from '../../state/bingo/geometry';
import type { CardFace } from '../../state/bingo/view';
import { centre, padEnd } from '../../text/width';
import type { Area, Look } from '../display';
import { hueAt } from '../theme';
import { joinTiles, type Mark, tilesOfSize } from './tile';

export const SMALLEST_CELL: Area = { width: 4, height: 1 };

export function cardSize(cell: Area): Area {
  return { width: cell.width * SIDE, height: cell.height * SIDE + 1 };
}

/** The largest cell, of a pleasing shape, with which a card fits the room. */
export function cellFitting(room: Area): Area {
  const widest = Math.floor(room.width / SIDE);
  const height = Math.max(
    1,
    Math.min(Math.floor((room.height - 1) / SIDE), Math.floor(widest / 2.3)),
  );
  const width = clamp(widest, SMALLEST_CELL.width, height * 3 + 1);
  // With a column between cells, two digits sit in the middle of an odd width.
  return { width: width === 6 || width === 8 ? width - 1 : width, height };
}

/** A spot that is lit but not marked is one that the card still needs. */
export function drawCard(
  { numbers, marks, lit }: CardFace,
  latest: number | undefined,
  cell: Area,
  look: Look,
): string[] {
  const tile = tilesOfSize(cell, look);
  const markOf = (spot: number): Mark => {
    if (!hasSpot(marks, spot)) return hasSpot(lit, spot) ? 'missing' : 'none';
    if (numbers[spot] === latest) return 'latest';
    return hasSpot(lit, spot) && (lit & marks) === lit ? 'winning' : 'called';
  };
  const tiles = SPOTS.map((spot) =>
    tile(spot === FREE_SPOT ? '★' : String(numbers[spot]), markOf(spot), hueAt(spot)),
  );
  const heading = LETTERS.map((name, column) =>
    hueAt(column).text(padEnd(centre(` ${name}`, Math.max(4, cell.width - 1)), cell.width)),
  );
  return [heading.join(''), ...chunk(tiles, SIDE).flatMap(joinTiles)];
}
