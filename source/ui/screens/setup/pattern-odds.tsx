import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Pattern } from '../../../state/bingo/geometry';
import { cardsInRoom } from '../../../state/forms/night-form';
import { knownPatterns } from '../../../state/night/programme-editor';
import { expectedOf } from '../../../state/odds';
import { counted } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { chosen, List, Rows } from '../../components/list';
import { Pane } from '../../components/pane';
import { Cell, Muted } from '../../components/text';
import type { Area } from '../../display';
import { describeShapes, drawPattern } from '../../drawing/pattern';
import { useOdds } from '../../hooks/use-odds';
import { useStore } from '../../store';
import { colors } from '../../theme';

/** Every pattern, with the calls and minutes to expect. */
export function PatternOdds({
  size,
  pattern,
  isList = false,
}: {
  size: Area;
  pattern: Pattern;
  isList?: boolean;
}): ReactNode {
  const { state } = useStore();
  const patterns = knownPatterns(state);
  const cards = cardsInRoom(state);
  const odds = useOdds([pattern, ...patterns], cards);
  const rows = {
    count: patterns.length,
    index: patterns.findIndex(({ name }) => name === pattern.name),
    height: size.height - 3,
    row: (index: number, isChosen: boolean) => (
      <>
        <Cell {...chosen(isChosen)}>{patterns[index]!.title}</Cell>
        <Expected mean={odds.get(patterns[index]!)?.mean} />
      </>
    ),
  };
  return (
    <Pane
      {...size}
      title="What to expect"
      caption={`${counted(cards, 'card')}, ${state.secondsPerCall} s a call`}
    >
      <Box paddingLeft={2}>
        <Cell color={colors.muted}>Pattern</Cell>
        <Muted>{EXPECTED_HEADING}</Muted>
      </Box>
      {isList ? (
        <List
          {...rows}
          onHighlight={(index) => ({ screen: 'patterns', type: 'highlight', index })}
          onSelect={() => ({ screen: 'patterns', type: 'pick-pattern' })}
        />
      ) : (
        <Rows {...rows} />
      )}
    </Pane>
  );
}

export const EXPECTED_HEADING = ' calls minutes ';

export function Expected({ mean }: { mean: number | undefined }): ReactNode {
  const [calls, minutes] = expectedOf(mean, useStore().state.secondsPerCall);
  return <Cell width={EXPECTED_HEADING.length}>{calls.padStart(6) + minutes.padStart(8)}</Cell>;
}

export function PatternPane({ pattern, size }: { pattern: Pattern; size: Area }): ReactNode {
  return (
    <Pane {...size} title={pattern.title} caption={describeShapes(pattern)} isCentred>
      <Drawing
        lines={drawPattern(pattern, 0, { width: size.width - 4, height: size.height - 4 })}
      />
    </Pane>
  );
}
