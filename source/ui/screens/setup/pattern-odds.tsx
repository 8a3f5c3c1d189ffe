import type { ReactNode } from 'react';
import { BALL_COUNT, type Pattern } from '../../../state/bingo/geometry';
import { cardsInRoom } from '../../../state/forms/night-form';
import { knownPatterns } from '../../../state/night/programme-editor';
import { expectedOf } from '../../../state/odds';
import { counted } from '../../../text/numbers';
import { padStart, spread } from '../../../text/width';
import { Lines } from '../../components/lines';
import { List } from '../../components/list';
import { Pane } from '../../components/pane';
import { type Area, insideBorder } from '../../display';
import { bar, centred } from '../../drawing/arrange';
import { describeShapes, drawPattern } from '../../drawing/pattern';
import { useOdds } from '../../hooks/use-odds';
import { useStore } from '../../store';
import { theme } from '../../theme';

const WIDEST_TABLE = 40;

/** Every pattern, with the calls and minutes to expect. Unless it is the list to pick from, it pictures the chosen one. */
export function PatternOdds({
  size,
  chosen,
  isList,
}: {
  size: Area;
  chosen: Pattern;
  isList: boolean;
}): ReactNode {
  const { state } = useStore();
  const patterns = knownPatterns(state);
  const cards = cardsInRoom(state);
  const odds = useOdds([chosen, ...patterns], cards);
  const { width, height } = insideBorder(size);
  const rows = Math.min(patterns.length, height - 1);
  const below = { width, height: height - rows - 1 };
  const columns = (title: string, calls: string, minutes: string): string =>
    spread(
      title,
      `${padStart(calls, 6)}${padStart(minutes, 8)}`,
      Math.min(width - 3, WIDEST_TABLE),
    );
  const row = (index: number): string => {
    const mean = odds.get(patterns[index]!)?.mean;
    const length = bar((mean ?? 0) / BALL_COUNT, width - WIDEST_TABLE - 6, '■');
    return (
      columns(patterns[index]!.title, ...expectedOf(mean, state.secondsPerCall)) +
      (length && `  ${theme.accent(length)}`)
    );
  };
  return (
    <Pane
      {...size}
      title="What to expect"
      caption={`${counted(cards, 'card')}, ${state.secondsPerCall} s a call`}
    >
      <Lines lines={[theme.muted(`  ${columns('Pattern', 'calls', 'minutes')}`)]} />
      <List
        count={patterns.length}
        index={Math.max(
          0,
          patterns.findIndex(({ name }) => name === chosen.name),
        )}
        height={rows}
        row={row}
      />
      {!isList && below.height >= 6 && <Lines lines={drawPatternPicture(chosen, below)} />}
    </Pane>
  );
}

export function drawPatternPicture(pattern: Pattern, room: Area): string[] {
  const picture = drawPattern(pattern, 0, { width: room.width - 2, height: room.height - 2 });
  return centred([...picture, theme.muted(describeShapes(pattern))], room);
}
