import type { ReactNode } from 'react';
import { type Area, insideBorder, useLook } from '../display';
import { drawBoard } from '../drawing/balls';
import { Drawing } from './drawing';
import { Pane } from './pane';

export function BoardPane({
  balls,
  size,
  caption,
}: {
  balls: readonly number[];
  size: Area;
  caption?: string;
}): ReactNode {
  return (
    <Pane {...size} title="Called" caption={caption}>
      <Drawing lines={drawBoard(balls, insideBorder(size), useLook())} />
    </Pane>
  );
}
