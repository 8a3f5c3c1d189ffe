import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Pattern } from '../../../state/bingo/geometry';
import { questionInHand, variantInHand } from '../../../state/setup/in-hand';
import { aliasesOf } from '../../../state/setup/known-patterns';
import { minutesFor, type OddsQuestion, type OddsView, roughMean } from '../../../state/setup/odds';
import { counted } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { chosen, List } from '../../components/list';
import { Pane } from '../../components/pane';
import { type Column, Table, TableCells } from '../../components/table';
import { Centred } from '../../components/text';
import type { Area } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { describeShapes, drawShapeOf, exampleOf } from '../../drawing/pattern';
import { useOdds } from '../../hooks/use-odds';
import { useStore } from '../../store';
import { colors } from '../../theme';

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
  return [odds ? mean.toFixed(1) : `~${Math.round(mean)}`, minutesFor(mean, secondsPerCall)];
}

export function describeRoom({ variant, cards }: OddsQuestion, secondsPerCall: number): string {
  return `${counted(cards, variant.nouns.card)}, ${secondsPerCall} s a call`;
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
  const questionAt = (at: number): OddsQuestion => questionInHand(state, patterns[at]!);
  const oddsOf = useOdds(
    [index, ...range(first, first + height)].filter((at) => patterns[at]).map(questionAt),
  );
  const row = (at: number, isChosen: boolean): ReactNode => (
    <TableCells
      columns={COLUMNS}
      cells={[
        patterns[at]!.title,
        ...expectedCells(questionAt(at), oddsOf(questionAt(at)), state.secondsPerCall),
      ]}
      style={chosen(isChosen)}
    />
  );
  const rows = { count: patterns.length, index, height, row };

  return (
    <Pane
      {...size}
      title={title}
      caption={
        patterns.length > 0
          ? describeRoom(questionAt(0), state.secondsPerCall)
          : 'No pattern has that name'
      }
    >
      <Table columns={COLUMNS} paddingLeft={2} />
      <List {...rows} onSelect={() => ({ screen: 'patterns', type: 'pick-pattern' })} />
    </Pane>
  );
}

export function PatternPane({
  pattern,
  size,
}: {
  pattern: Pattern | undefined;
  size: Area;
}): ReactNode {
  const variant = variantInHand(useStore().state);
  return (
    <Pane {...size} title={pattern?.title} caption={pattern && describeShapes(pattern)} isCentred>
      {pattern && (
        <Drawing
          lines={drawShapeOf(variant, exampleOf(pattern, 0), {
            width: size.width - 4,
            height: size.height - 6,
          })}
        />
      )}
      {pattern && size.width > 24 && (
        <Centred color={colors.muted}>
          {aliasesOf(pattern, variant)
            .filter(({ length }) => length > 1)
            .join(', ')}
        </Centred>
      )}
    </Pane>
  );
}
