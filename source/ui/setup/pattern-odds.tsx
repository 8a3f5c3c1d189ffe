import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Pattern } from '../../engine/bingo/variant';
import type { OddsQuestion } from '../../engine/odds/exact';
import { roughMean } from '../../engine/odds/rough';
import { minutesFor, type OddsView } from '../../state/bingo/odds';
import {
  describeOddsContext,
  oddsQuestionInContext,
  variantInContext,
} from '../../state/setup/odds-context';
import { Drawing } from '../components/drawing';
import { chosen, List } from '../components/list';
import { Pane } from '../components/pane';
import { type Column, Table, TableCells } from '../components/table';
import type { Area } from '../display';
import { windowStart } from '../drawing/arrange';
import { drawShapeOf, exampleOf } from '../drawing/pattern';
import { useStore } from '../store';
import { useOdds } from './use-odds';

const FIGURES = { isRight: true, style: { bold: false, color: undefined } };
export const EXPECTED_COLUMNS: Column[] = [
  { heading: 'calls', width: 6, ...FIGURES },
  { heading: 'minutes', width: 8, ...FIGURES },
  { width: 1 },
];
const COLUMNS = [{ heading: 'Pattern' }, ...EXPECTED_COLUMNS];

/** The calls and minutes to expect. A rough figure is there at once, until the exact odds are known. */
export function expectedCells(
  question: OddsQuestion,
  odds: OddsView | undefined,
  secondsPerCall: number,
): string[] {
  const mean = odds?.mean ?? roughMean(question);
  if (mean === undefined) return ['…', '…'];
  return [mean, minutesFor(mean, secondsPerCall)].map((figure) => String(Math.round(figure) || 1));
}

type Props = {
  size: Area;
  title: string;
  patterns: readonly Pattern[];
  index: number;
};

/** Patterns, with the calls and minutes to expect. */
export function PatternOdds({ size, title, patterns, index }: Props): ReactNode {
  const { state } = useStore();
  const height = size.height - 3;
  const first = windowStart(index, height, patterns.length);
  const questionAt = (at: number): OddsQuestion => oddsQuestionInContext(state, patterns[at]!);
  const oddsOf = useOdds(
    [index, ...range(first, first + height)].filter((at) => patterns[at]).map(questionAt),
  );
  const row = (pattern: Pattern, isChosen: boolean, at: number): ReactNode => (
    <TableCells
      columns={COLUMNS}
      cells={[
        pattern.title,
        ...expectedCells(questionAt(at), oddsOf(questionAt(at)), state.secondsPerCall),
      ]}
      style={chosen(isChosen)}
    />
  );

  return (
    <Pane
      {...size}
      title={title}
      caption={patterns.length > 0 ? describeOddsContext(state) : 'No pattern has that name'}
    >
      <Table columns={COLUMNS} paddingLeft={2} />
      <List
        items={patterns}
        labelOf={(pattern) => pattern.title}
        index={index}
        height={height}
        row={row}
        onSelect={() => ({ screen: 'patterns', type: 'pick-pattern' })}
      />
    </Pane>
  );
}

type PatternPaneProps = { pattern: Pattern | undefined; size: Area };

export function PatternPane({ pattern, size }: PatternPaneProps): ReactNode {
  const variant = variantInContext(useStore().state);
  return (
    <Pane {...size} title={pattern?.title} isCentred>
      {pattern && (
        <Drawing
          lines={drawShapeOf(variant, exampleOf(pattern, 0), {
            width: size.width - 4,
            height: size.height - 6,
          })}
        />
      )}
    </Pane>
  );
}
