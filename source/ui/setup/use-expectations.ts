import { groupBy, memoize } from 'es-toolkit';
import { roughMean } from '../../engine/odds/rough';
import { describeEvening } from '../../state/bingo/odds';
import { oddsQuestionInContext } from '../../state/setup/odds-context';
import type { ProgrammeRow } from '../../state/setup/programme';
import { useStore } from '../store';
import { expectedCells } from './pattern-odds';
import { useOdds } from './use-odds';

type Expectations = {
  /** A stage's calls and minutes. */
  cellsOf: (row: ProgrammeRow) => string[];
  meanOf: (row: ProgrammeRow) => number;
  evening: string;
};

/** How long a programme takes. The stages in view get exact odds, and the others rough ones. */
export function useExpectations(
  rows: readonly ProgrammeRow[],
  inView: readonly ProgrammeRow[],
  secondsPerCall: number,
): Expectations {
  const { state } = useStore();
  const questionOf = memoize((row: ProgrammeRow) =>
    oddsQuestionInContext(
      state,
      row.pattern,
      row.stages.map((stage) => stage.pattern),
    ),
  );
  const oddsOf = useOdds(inView.map(questionOf));
  const meanOf = memoize(
    (row: ProgrammeRow) => oddsOf(questionOf(row))?.mean ?? roughMean(questionOf(row)) ?? 0,
    { getCacheKey: (row) => row.stages.map((stage) => stage.pattern.name).join() + row.stage },
  );
  const evening = describeEvening(
    Object.values(groupBy(rows, ({ game }) => game)).map((stages) => stages.map(meanOf)),
    secondsPerCall,
  );
  return {
    cellsOf: (row) => expectedCells(questionOf(row), oddsOf(questionOf(row)), secondsPerCall),
    meanOf,
    evening,
  };
}
