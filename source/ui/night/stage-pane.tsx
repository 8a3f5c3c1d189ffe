import { compact } from 'es-toolkit';
import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { Variant } from '../../engine/bingo/variant';
import type { Stage } from '../../engine/night/moves';
import { isSettled, type PlayedStage } from '../../engine/night/night-game';
import { payoutOf } from '../../state/night/payouts';
import type { PublicNight } from '../../state/night/record';
import {
  callsLeft,
  claimOn,
  nightView,
  plannedNext,
  prizeNow,
  type NightView,
} from '../../state/night/view';
import { describeCallsLeft, describeWinner } from '../../state/night/wording';
import { widthOf, wrap } from '../../text/width';
import { BigLines, Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Centred, Line, Muted } from '../components/text';
import { insideBorder, useLook, type Area } from '../display';
import { bigText } from '../drawing/lettering';
import { drawShapeOf, exampleOf } from '../drawing/pattern';
import { colors } from '../theme';

/** The pattern being played for, or between games the one to come. */
export function StagePane({ record, size }: { record: PublicNight; size: Area }): ReactNode {
  const look = useLook();
  const view = nightView(record);
  const { variant, game, stage } = view;
  const nextStages = plannedNext(view);
  if (game.openStages.length > 1) return <OpenPrizes view={view} size={size} />;

  const { width, height } = insideBorder(size);
  const toCome: readonly Stage[] = stage
    ? game.stages.filter((other) => other === stage || !isSettled(other))
    : (nextStages ?? game.stages.slice(-1));
  const [current, next] = toCome as [Stage, Stage | undefined];
  const { pattern } = current;
  const prize = stage || !nextStages ? prizeOf(view, stage ?? game.stages.at(-1)!) : current.prize;
  const countdown = stage?.winners.length === 0 ? describeCallsLeft(view, stage) : undefined;
  const won = stage && game.stages.findLast((other) => other !== stage && other.winners.length > 0);
  const card = stage?.winners.at(-1)?.card;
  const winningShape = card === undefined ? undefined : claimOn(record, card)?.shape;
  const shape = winningShape ?? exampleOf(pattern, stage ? game.balls.length : 0);
  const prizeRows = prize ? wrap(`Prize: ${prize}`, width - 2).length : 0;
  const hasSpareRows = height > variant.rows + prizeRows;
  // The calls left are in large letters if that leaves the pattern two rows for each of its own.
  const largeCountdown =
    countdown && height > 2 * variant.rows + prizeRows + 2
      ? bigText(describeCallsLeft(view, current, true)!, { width: width - 2, height: 4 }, look)
      : [];
  const area = {
    width: width - 2,
    height:
      height - largeCountdown.length - prizeRows - Number(Boolean(won)) - Number(Boolean(next)) - 1,
  };

  return (
    <Pane
      {...size}
      title={stage || !nextStages ? pattern.title : `Next: ${pattern.title}`}
      caption={compact([countdown, !hasSpareRows && prize]).join(' · ')}
      tone={countdown && callsLeft(view, current) !== undefined ? 'gold' : 'muted'}
      isCentred
    >
      <Drawing lines={drawShapeOf(variant, shape, area)} />
      {hasSpareRows && prize && <Centred color={colors.gold} bold>{`Prize: ${prize}`}</Centred>}
      {largeCountdown.length > 0 && <BigLines lines={largeCountdown} color={colors.gold} />}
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

/** What a stage was won for, or else what it is being played for. */
function prizeOf(view: NightView, stage: PlayedStage): string {
  return stage.winners.length > 0 ? payoutOf(view.game, stage).prize : prizeNow(view, stage);
}

/** A list of the prizes, when several are open at once, as in Tambola. */
function OpenPrizes({ view, size }: { view: NightView; size: Area }): ReactNode {
  const { game } = view;
  const shown = game.stages.length <= size.height - 2 ? game.stages : game.openStages;
  return (
    <Pane {...size} title="Playing for" paddingX={1}>
      {shown.map((stage, index) => (
        <Line key={index} color={stage.isClosed ? colors.muted : undefined}>
          {stage.winners.length > 0 ? '✓' : '·'} <Text bold>{stage.pattern.title}</Text>{' '}
          <Text color={stage.isClosed ? undefined : colors.gold}>
            {compact([
              prizeOf(view, stage),
              !isSettled(stage) && describeCallsLeft(view, stage),
            ]).join(' · ')}
          </Text>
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
