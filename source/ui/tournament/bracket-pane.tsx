import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import { YOU } from '../../state/formats/view';
import { bracketColumns } from '../../state/tournament/bracket';
import type { Match } from '../../state/tournament/replay';
import type { PlayView } from '../../state/tournament/view';
import { memoizeLatest } from '../../text/memoize';
import { Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { type Area, insideBorder } from '../display';
import { drawBracket, RESEEDING, roundHeight } from './draw-bracket';

type Props = {
  view: PlayView;
  /** The game that is lit. */ chosen: Match | undefined;
  size: Area;
  caption?: string;
};

const columnsOf = memoizeLatest(({ rounds }: PlayView) =>
  bracketColumns(rounds.map(({ seats }) => seats)),
);

/** The heights of a pane that shows the whole bracket: with round 1 in boxes, and without. */
export function bracketHeights(view: PlayView): [boxed: number, compact: number] {
  const columns = columnsOf(view);
  const heightWith = (isBoxed: boolean): number =>
    3 + Math.max(...columns.map((games, round) => roundHeight(games, isBoxed || round > 0)));
  return [heightWith(true), heightWith(false)];
}

/** The bracket of the usual knockout: a column of games for each round. */
export function BracketPane({ view, chosen, size, caption }: Props): ReactNode {
  const round = view.rounds.length - 1;
  const focus = { round, seed: chosen?.players[0].seed ?? 0, isLit: chosen !== undefined };
  const { lines, more } = drawBracket(columnsOf(view), view, focus, insideBorder(size));
  const hasByes = view.rounds[0]!.seats.includes('bye');
  const key = compact([
    view.humans.length > 0 && `${YOU} you`,
    hasByes && '· bye',
    more || caption,
  ]);
  return (
    <Pane {...size} title="Bracket" aside={key.join('  ')} caption={RESEEDING}>
      <Drawing lines={lines} />
    </Pane>
  );
}
