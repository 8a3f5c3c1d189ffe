import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { Variant } from '../../../state/bingo/geometry';
import type { PublicNight } from '../../../state/night/record';
import { claimOn, nightView, type PlayedStage, type Stage } from '../../../state/night/view';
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
  const { width, height } = insideBorder(size);
  const toCome: readonly Stage[] = stage
    ? game.stages.filter(
        (other) => other === stage || (!other.isClosed && other.winners.length === 0),
      )
    : (nextStages ?? game.stages.slice(-1));
  if (game.openStages.length > 1) return <OpenPrizes record={record} size={size} />;

  const [{ pattern, prize }, next] = toCome as [Stage, Stage | undefined];
  const won = stage && game.stages.findLast((other) => other !== stage && other.winners.length > 0);
  const card = stage?.winners.at(-1)?.card;
  const winningShape = card === undefined ? undefined : claimOn(record, card)?.shape;
  const prizeRows = prize ? wrap(`Prize: ${prize}`, width - 2).length : 0;
  const hasRoom = height > variant.rows + prizeRows;
  const room = {
    width: width - 2,
    height: height - prizeRows - Number(Boolean(won)) - Number(Boolean(next)) - 1,
  };

  return (
    <Pane
      {...size}
      title={stage || !nextStages ? pattern.title : `Next: ${pattern.title}`}
      caption={(!hasRoom && prize) || describeShapes(pattern)}
      isCentred
    >
      <Drawing
        lines={drawShapeOf(
          variant,
          winningShape ?? exampleOf(pattern, stage ? game.balls.length : 0),
          room,
        )}
      />
      {hasRoom && prize && <Centred color={colors.gold} bold>{`Prize: ${prize}`}</Centred>}
      {hasRoom && won && (
        <Line>
          <Muted>won:</Muted> {describeWon(won, variant, width - 'won: '.length)}
        </Line>
      )}
      {hasRoom && next && (
        <Line>
          <Muted>next:</Muted> {next.pattern.title}
        </Line>
      )}
    </Pane>
  );
}

/** Tambola's, which are all open at once. */
function OpenPrizes({ record, size }: { record: PublicNight; size: Area }): ReactNode {
  const { game } = nightView(record);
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

/** With its winners, if all their names fit. */
function describeWon({ pattern, winners }: PlayedStage, variant: Variant, room: number): string {
  const named = [pattern.title, ...winners.map((winner) => describeWinner(winner, variant))].join(
    ', ',
  );
  return widthOf(named) <= room ? named : pattern.title;
}
