import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PublicNight } from '../../../state/night/record';
import { boardLabelOf, claimOn, nightView } from '../../../state/night/view';
import { unlessRefused } from '../../../text/input-error';
import { BoardPane } from '../../components/board-pane';
import { AreaContext, useArea } from '../../display';
import { CallPane, type NightProps } from './call-pane';
import { nightLayout } from './layout';
import { StagePane } from './stage-pane';
import { Summary } from './summary';
import { Heard, Verdict } from './verdict';

/** A night as the room sees it. The host's screen is the same, with a few lines more. */
export function NightRoom({ record, showing, seal }: NightProps): ReactNode {
  if (nightView(record).isOver) {
    return <Summary record={record} scroll={0} proof={seal ? [`Seal ${seal}`] : []} />;
  }
  const { card, heard } = showing;
  const claim = card && unlessRefused(() => claimOn(record, card));
  const check = claim ? (
    <Verdict record={record} card={card} claim={claim} />
  ) : (
    heard && <Heard record={record} balls={heard} />
  );
  if (!check) return <Calling record={record} showing={showing} seal={seal} />;
  return (
    <AboveBoard record={record} isChecking>
      {check}
    </AboveBoard>
  );
}

type CallingProps = NightProps & { caption?: string; children?: ReactNode };

/** The latest call and the pattern, above the board. */
export function Calling({ caption, children, ...props }: CallingProps): ReactNode {
  const { record } = props;
  const { ball, pattern } = nightLayout(useArea(), nightView(record).variant);
  return (
    <AboveBoard record={record} caption={caption}>
      <CallPane {...props} size={ball}>
        {children}
      </CallPane>
      <StagePane record={record} size={pattern} />
    </AboveBoard>
  );
}

type AboveBoardProps = {
  record: PublicNight;
  isChecking?: boolean;
  caption?: string;
  children: ReactNode;
};

/** Whatever else is going on, the board stays in view. */
export function AboveBoard({ record, isChecking, caption, children }: AboveBoardProps): ReactNode {
  const view = nightView(record);
  const { top, board } = nightLayout(useArea(), view.variant, isChecking);
  return (
    <>
      <AreaContext value={top}>
        <Box {...top}>{children}</Box>
      </AreaContext>
      <BoardPane
        variant={view.variant}
        balls={view.game.balls}
        label={(ball) => boardLabelOf(view, ball)}
        size={board}
        caption={caption}
      />
    </>
  );
}
