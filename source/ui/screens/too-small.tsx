import type { ReactNode } from 'react';
import { wrap } from '../../text/width';
import { Lines } from '../components/lines';
import { type Area, SMALLEST_WINDOW } from '../display';
import { centred } from '../drawing/arrange';

export function TooSmall({ width, height }: Area): ReactNode {
  const text = `Parlour needs ${SMALLEST_WINDOW.width}×${SMALLEST_WINDOW.height}, and this window is ${width}×${height}. Keys still work.`;
  return (
    <Lines
      lines={centred(wrap(text, width).slice(0, height), {
        width: Math.min(width, SMALLEST_WINDOW.width),
        height,
      })}
    />
  );
}
