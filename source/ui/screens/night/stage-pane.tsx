import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { Variant } from '../../../state/bingo/geometry';
import type { PublicNight } from '../../../state/night/record';
import {
  claimOn,
  isSettled,
  type NightGameView,
  nightView,
  type PlayedStage,
  type Stage,
} from '../../../state/night/view';
import { describeWinner } from '../../../state/night/wording';
import { widthOf, wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line, Muted } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { describeShapes, drawShapeOf, exampleOf } from '../../drawing/pattern';
import { colors } from '../../theme';

/** The pattern being played for, or between games the one to come. */
export function StagePane({ record, size }: { record: PublicNight; size: Area }): ReactNode {
  const { variant, game, stage, nextStages } = nightView(record);
  if (game.openStages.length > 1) return <OpenPrizes game={game} size={size} />;

  const { width, height } = insideBorder(size);
  const toCome: readonly Stage[] = stage
    ? game.stages.filter((other) => other === stage || !isSettled(other))
    : (nextStages ?? game.stages.slice(-1));
  const [{ pattern, prize }, next] = toCome as [Stage, Stage | undefined];
  const won = stage && game.stages.findLast((other) => other !== stage && other.winners.length > 0);
  const card = stage?.winners.at(-1)?.card;
  const winningShape = card === undefined ? undefined : claimOn(record, card)?.shape;
  const shape = winningShape ?? exampleOf(pattern, stage ? game.balls.length : 0);
  const prizeRows = prize ? wrap(`Prize: ${prize}`, width - 2).length : 0;
  const hasSpareRows = height > variant.rows + prizeRows;
  const area = {
    width: width - 2,
    height: height - prizeRows - Number(Boolean(won)) - Number(Boolean(next)) - 1,
  };

  return (
    <Pane
      {...size}
      title={stage || !nextStages ? pattern.title : `Next: ${pattern.title}`}
      caption={(!hasSpareRows && prize) || describeShapes(pattern)}
      isCentred
    >
      <Drawing lines={drawShapeOf(variant, shape, area)} />
      {hasSpareRows && prize && <Centred color={colors.gold} bold>{`Prize: ${prize}`}</Centred>}
      {hasSpareRows && won && (
        <Line>
          <Muted>won:</Muted> {describeWon(won, variant, width - 'won: '.length)}
        </Line>
      )}
      {hasSpareRows && next && (
        <Line>
          <Muted>next:</Muted> {next.pattern.title}
        </Line>
      )}
    </Pane>
  );
}

/** A list of the prizes, when several are open at once, as in Tambola. */
function OpenPrizes({ game, size }: { game: NightGameView; size: Area }): ReactNode {
  const shown = game.stages.length <= size.height - 2 ? game.stages : game.openStages;
  return (
    <Pane {...size} title="Playing for" paddingX={1}>
      {shown.map(({ pattern, prize, winners, isClosed }, index) => (
        <Line key={index} color={isClosed ? colors.muted : undefined}>
          {winners.length > 0 ? '✓' : '·'} <Text bold>{pattern.title}</Text>{' '}
          <Text color={isClosed ? undefined : colors.gold}>{prize}</Text>
        </Line>
      ))}
    </Pane>
  );
}

/** A stage that was won: its pattern, and its winners if all their names fit. */
function describeWon({ pattern, winners }: PlayedStage, variant: Variant, width: number): string {
  const names = winners.map((winner) => describeWinner(winner, variant));
  const named = [pattern.title, ...names].join(', ');
  return widthOf(named) <= width ? named : pattern.title;
}
