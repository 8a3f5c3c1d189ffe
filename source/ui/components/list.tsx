import { range } from 'es-toolkit';
import { Box, type TextProps } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { createContext, Fragment, type ReactNode, useContext } from 'react';
import type { Action } from '../../state/screens';
import { moved } from '../../text/numbers';
import { useArea } from '../display';
import { windowStart } from '../drawing/arrange';
import { FocusContext, useStore } from '../store';
import { colors } from '../theme';
import { Cell } from './text';

type RowsProps = {
  count: number;
  index: number;
  height?: number;
  row: (index: number, isChosen: boolean) => ReactNode;
};
type ListProps = RowsProps & {
  onHighlight?: (index: number) => Action;
  onSelect: (index: number) => Action;
};

/** The rows in view, each as it is drawn. */
const RowsContext = createContext<ReadonlyMap<string, ReactNode>>(new Map());

/** A list to pick from. SelectInput is given only the rows in view, since its own `limit` shows no sign of more. */
export function List({
  onHighlight = (index) => ({ type: 'highlight', index }),
  onSelect,
  ...props
}: ListProps): ReactNode {
  const { dispatchFromWidget, keyCount } = useStore();
  const isFocused = useContext(FocusContext);
  const rows = useRowsInView(props);
  const { count, index } = props;
  const items = rows.map(({ at }) => ({ label: String(at), value: at }));
  const place = rows.findIndex(({ at }) => at === index);
  // SelectInput wraps round within the rows in view. Such a jump is really one step in the whole list.
  const stepTo = (at: number): number =>
    Math.abs(at - index) > 1 ? moved(index, at > index ? -1 : 1, count) : at;
  return (
    <RowsContext value={new Map(rows.map(({ at, drawn }) => [String(at), drawn]))}>
      <SelectInput
        key={keyCount}
        items={items}
        initialIndex={place}
        isFocused={isFocused && place !== -1}
        indicatorComponent={NoIndicator}
        itemComponent={Item}
        onHighlight={({ value }) => dispatchFromWidget(onHighlight(stepTo(value)))}
        onSelect={() => dispatchFromWidget(onSelect(index))}
      />
    </RowsContext>
  );
}

/** A list that takes no keys, for when something else moves its highlight. */
export function Rows(props: RowsProps): ReactNode {
  return useRowsInView(props).map(({ at, drawn }) => <Fragment key={at}>{drawn}</Fragment>);
}

function useRowsInView({
  count,
  index,
  height,
  row,
}: RowsProps): { at: number; drawn: ReactNode }[] {
  const area = useArea();
  const shown = Math.min(height ?? area.height, count);
  const first = windowStart(index, shown, count);
  return range(first, first + shown).map((at) => {
    const more =
      at === first && first > 0 ? '↑' : at === first + shown - 1 && at < count - 1 ? '↓' : ' ';
    const drawn = (
      <Box width={area.width} height={1} flexShrink={0}>
        <Cell width={2} color={at === index ? colors.accent : colors.muted} bold={at === index}>
          {at === index ? '❯' : ` ${more}`}
        </Cell>
        {row(at, at === index)}
      </Box>
    );
    return { at, drawn };
  });
}

/** The style of a row's main text. */
export function chosen(isChosen: boolean): TextProps {
  return isChosen ? { color: colors.accent, bold: true } : {};
}

const NoIndicator = (): null => null;

function Item({ label }: ItemProps): ReactNode {
  return useContext(RowsContext).get(label);
}
