import { range } from 'es-toolkit';
import { Box, type TextProps } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { Fragment, type ReactNode, useContext } from 'react';
import type { Action } from '../../state/core/screens';
import { moved } from '../../text/numbers';
import { useArea } from '../display';
import { windowStart } from '../drawing/arrange';
import { FocusContext, useStore } from '../store';
import { colors } from '../theme';
import { Cell } from './text';

type RowsProps<Item> = {
  items: readonly Item[];
  /** The index of the highlighted item. */
  index: number;
  height?: number;
  row: (item: Item, isChosen: boolean, index: number) => ReactNode;
};

type ListProps<Item> = RowsProps<Item> & {
  labelOf: (item: Item) => string;
  onHighlight?: (index: number) => Action;
  onSelect: (index: number) => Action;
};

/** A list to pick from. SelectInput is given only the items in view, since its own `limit` shows no sign of more. */
export function List<Item>({
  labelOf,
  onHighlight = (index) => ({ type: 'highlight', index }),
  onSelect,
  ...props
}: ListProps<Item>): ReactNode {
  const { dispatchFromWidget, eventCount } = useStore();
  const isFocused = useContext(FocusContext);
  const rows = useRowsInView(props);
  const { items, index } = props;
  const choices = rows.map((row) => ({ ...row, label: labelOf(row.value) }));
  const place = rows.findIndex(({ at }) => at === index);
  // SelectInput wraps round within the items in view. Such a jump is really one step in the whole list.
  const stepTo = (at: number): number =>
    Math.abs(at - index) > 1 ? moved(index, at > index ? -1 : 1, items.length) : at;
  return (
    <SelectInput
      key={eventCount}
      items={choices}
      initialIndex={place}
      isFocused={isFocused && place !== -1}
      indicatorComponent={NoIndicator}
      itemComponent={DrawnItem}
      onHighlight={({ key }) => dispatchFromWidget(onHighlight(stepTo(Number(key))))}
      onSelect={() => dispatchFromWidget(onSelect(index))}
    />
  );
}

/** A list that takes no keys, for when something else moves its highlight. */
export function Rows<Item>(props: RowsProps<Item>): ReactNode {
  return useRowsInView(props).map(({ key, drawn }) => <Fragment key={key}>{drawn}</Fragment>);
}

/** An item that is in view, with its index in the whole list and its row. */
type RowInView<Item> = { key: string; at: number; value: Item; drawn: ReactNode };

function useRowsInView<Item>({ items, index, height, row }: RowsProps<Item>): RowInView<Item>[] {
  const area = useArea();
  const shown = Math.min(height ?? area.height, items.length);
  const first = windowStart(index, shown, items.length);
  return range(first, first + shown).map((at) => {
    const value = items[at]!;
    const more =
      at === first && first > 0
        ? '↑'
        : at === first + shown - 1 && at < items.length - 1
          ? '↓'
          : ' ';
    const drawn = (
      <Box width={area.width} height={1} flexShrink={0}>
        <Cell width={2} color={at === index ? colors.accent : colors.muted} bold={at === index}>
          {at === index ? '❯' : ` ${more}`}
        </Cell>
        {row(value, at === index, at)}
      </Box>
    );
    return { key: String(at), at, value, drawn };
  });
}

/** The style of a row's main text. */
export function chosen(isChosen: boolean): TextProps {
  return isChosen ? { color: colors.accent, bold: true } : {};
}

const NoIndicator = (): null => null;

/** SelectInput hands its item component every field of an item. */
const DrawnItem = ({ label, drawn = label }: ItemProps & { drawn?: ReactNode }): ReactNode => drawn;
