import type { ReactNode } from 'react';
import type { NightRecord } from '../../../state/night/record';
import { describeWinner, nightView, type Stage, winningShape } from '../../../state/night/view';
import { wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder } from '../../display';
import { centred } from '../../drawing/arrange';
import { describeShapes, drawPattern } from '../../drawing/pattern';
import { theme } from '../../theme';

/** The pattern being played for, or between games the one to come. */
export function StagePane({ record, size }: { record: NightRecord; size: Area }): ReactNode {
  const { game, stage, nextStages } = nightView(record);
  const { width, height } = insideBorder(size);
  const [current, next]: (Stage | undefined)[] = stage
    ? game.stages.filter(({ isClosed }) => !isClosed)
    : [...(nextStages ?? game.stages.slice(-1))];
  const { pattern, prize } = current!;
  const won =
    stage && game.stages.findLast(({ isClosed, winners }) => isClosed && winners.length > 0);
  const notes = [
    ...(prize ? wrap(`Prize: ${prize}`, width - 2).map((line) => theme.gold(line)) : []),
    ...(won
      ? [
          `${theme.muted('won:')} ${won.pattern.title}, ${describeWinner(won.winners[0]!)}${won.winners.length > 1 ? ` +${won.winners.length - 1}` : ''}`,
        ]
      : []),
    ...(next ? [`${theme.muted('next:')} ${next.pattern.title}`] : []),
  ];
  const shape = winningShape(record);
  const example =
    shape === undefined ? (stage ? game.balls.length : 0) : pattern.masks.indexOf(shape);
  const picture = drawPattern(pattern, example, {
    width: width - 2,
    height: height - notes.length - 1,
  });
  const gap = notes.length > 0 && picture.length + notes.length < height ? [''] : [];
  return (
    <Pane
      {...size}
      title={stage || !nextStages ? pattern.title : `Next: ${pattern.title}`}
      caption={describeShapes(pattern)}
    >
      <Drawing lines={centred([...picture, ...gap, ...notes], { width, height })} />
    </Pane>
  );
}
