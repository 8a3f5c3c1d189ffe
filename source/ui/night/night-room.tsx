import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PublicNight } from '../../state/night/record';
import { claimOn, labelOf, nightView } from '../../state/night/view';
import { unlessRefused } from '../../text/input-error';
import { Flashboard } from '../bingo/flashboard';
import { AreaContext, useArea } from '../display';
import { Bill } from './bill';
import { CallPane, type NightProps } from './call-pane';
import { nightLayout } from './layout';
import { StagePane } from './stage-pane';
import { Summary } from './summary';
import { Heard, Verdict, Win } from './verdict';

/** A night as the room sees it. While balls are called, the host's screen is the same, with a few lines more. */
export function NightRoom(props: NightProps): ReactNode {
  const { record, showing, seal } = props;
  const { isOver, stage, game } = nightView(record);
  if (isOver) return <Summary record={record} scroll={0} proof={seal ? [`Seal ${seal}`] : []} />;
  const { card, heard } = showing;
  const claim = card && unlessRefused(() => claimOn(record, card));
  if (claim) return <Verdict record={record} card={card} claim={claim} audience="room" />;
  if (heard) {
    return (
      <AboveFlashboard record={record} isChecking>
        <Heard record={record} balls={heard} />
      </AboveFlashboard>
    );
  }
  if (stage && stage.winners.length > 0) return <Win record={record} stage={stage} />;
  if (!stage || (game.number === 1 && game.balls.length === 0)) return <Bill {...props} />;
  return <Calling {...props} />;
}

type CallingProps = NightProps & { caption?: string; children?: ReactNode };

/** The latest call and the pattern, above the board. */
export function Calling({ caption, children, ...props }: CallingProps): ReactNode {
  const { record } = props;
  const { variant } = nightView(record);
  const { ball, pattern } = nightLayout(useArea(), variant);
  const stage = <StagePane record={record} size={pattern} />;
  return (
    <AboveFlashboard record={record} caption={caption} beside={!variant.flashboard && stage}>
      <CallPane {...props} size={ball}>
        {children}
      </CallPane>
      {variant.flashboard && stage}
    </AboveFlashboard>
  );
}

type AboveFlashboardProps = {
  record: PublicNight;
  isChecking?: boolean;
  caption?: string;
  /** Shares the board's rows. */
  beside?: ReactNode;
  children: ReactNode;
};

/** Keeps the board in view, under whatever else is going on. */
export function AboveFlashboard({
  record,
  isChecking,
  caption,
  beside,
  children,
}: AboveFlashboardProps): ReactNode {
  const view = nightView(record);
  const { top, board } = nightLayout(useArea(), view.variant, isChecking);
  return (
    <>
      <AreaContext value={top}>
        <Box {...top}>{children}</Box>
      </AreaContext>
      <Box>
        <Flashboard
          variant={view.variant}
          balls={view.game.balls}
          label={(ball) => labelOf(view, ball)}
          size={board}
          isForRoom
          caption={caption}
        />
        {beside}
      </Box>
    </>
  );
}
