import { chunk } from 'es-toolkit';
import { FREE_SPOT, hasSpot, type Pattern, SIDE, SPOTS } from '../../state/bingo/geometry';
import type { Area } from '../display';
import { hueAt, theme } from '../theme';
import { centred } from './arrange';
import { joinTiles } from './tile';

/** One of a pattern's shapes. Counting `example` up shows each of them in turn. */
export function drawPattern({ masks }: Pattern, example: number, room: Area): string[] {
  const mask = masks[example % masks.length]!;
  const height = Math.max(
    1,
    Math.min(Math.floor(room.height / SIDE), Math.floor(room.width / SIDE / 2)),
  );
  const width = height === 1 ? 3 : height * 2;
  const patch =
    height === 1
      ? ['■']
      : [...Array<string>(height - 1).fill('█'.repeat(width - 1)), '▀'.repeat(width - 1)];
  const tiles = SPOTS.map((spot) => {
    const isMarked = hasSpot(mask, spot);
    const empty =
      height === 1 ? ['·'] : patch.slice(0, -1).map((line) => line.replaceAll('█', '░'));
    const face =
      spot === FREE_SPOT && (height === 1 || !isMarked) ? ['★'] : isMarked ? patch : empty;
    return centred(face, { width, height }).map((line) =>
      isMarked ? hueAt(spot).text(line) : theme.muted(line),
    );
  });
  return chunk(tiles, SIDE).flatMap(joinTiles);
}

export function describeShapes({ masks }: Pattern): string {
  return masks.length > 1 ? `any of ${masks.length} ways` : '';
}
