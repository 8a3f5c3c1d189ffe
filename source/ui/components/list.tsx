import { Box } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactNode } from 'react';
import { times } from '../../text/numbers';
import { clip } from '../../text/width';
import { useArea } from '../display';
import { windowStart } from '../drawing/arrange';
import { theme } from '../theme';
import { Lines } from './lines';

type Props = {
  count: number;
  /** Past the end, nothing is selected. */
  index: number;
  height?: number;
  row: (index: number) => string;
};

/**
 * The reducer owns the selection and the key table owns the keys, so SelectInput is left unfocused
 * (it would act on 1–9 by itself) and given only the rows in view.
 */
export function List({ count, index, height, row }: Props): ReactNode {
  const area = useArea();
  const rows = height ?? area.height;
  const first = windowStart(index, rows, count);
  const shown = Math.min(rows, count);
  const items = times(shown, (offset) => {
    const value = first + offset;
    const more =
      offset === 0 && first > 0 ? '↑' : offset === shown - 1 && value < count - 1 ? '↓' : ' ';
    return {
      value: offset,
      label: clip(
        theme.muted(more) + (value === index ? theme.selected(row(value)) : row(value)),
        area.width - 1,
      ),
    };
  });
  return (
    <Box height={rows} flexShrink={0}>
      <SelectInput
        key={`${index - first} of ${shown}`}
        items={items}
        initialIndex={index - first}
        isFocused={false}
        indicatorComponent={index < count ? Pointer : NoPointer}
        itemComponent={Row}
      />
    </Box>
  );
}

function Pointer({ isSelected }: IndicatorProps): ReactNode {
  return <Lines lines={[isSelected ? theme.selected('❯') : ' ']} />;
}

function NoPointer(): ReactNode {
  return <Pointer />;
}

function Row({ label }: ItemProps): ReactNode {
  return <Lines lines={[label]} />;
}
