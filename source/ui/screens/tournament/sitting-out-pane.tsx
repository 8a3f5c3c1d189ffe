import type { ReactNode } from 'react';
import { nameOf } from '../../../state/tournament/game-view';
import type { TournamentView } from '../../../state/tournament/view';
import { wrap } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line } from '../../components/text';
import type { Area } from '../../display';

type Props = { view: TournamentView; column: Area };

/** Who has a bye in this Swiss round and who is absent from it, wrapped to fit a column. */
function rowsOf({ view: { currentRound, names }, column }: Props): string[] {
  if (currentRound?.stage !== 'swiss') return [];
  const byes = currentRound.games
    .filter(({ isBye }) => isBye)
    .map(({ seats }) => nameOf(seats[0], names));
  const absent = (currentRound.absences ?? []).map(
    ({ entrant, hasHalfPoint }) => `${names[entrant]}${hasHalfPoint ? ' (half point)' : ''}`,
  );
  return Object.entries({ Bye: byes, Absent: absent }).flatMap(([heading, who]) =>
    who.length === 0 ? [] : wrap(`${heading}: ${who.join(', ')}`, column.width - 4),
  );
}

/** It takes up to a third of the column, and nothing when everybody plays. */
export function sittingOutHeight(props: Props): number {
  const { length } = rowsOf(props);
  return length === 0 ? 0 : Math.min(length + 2, Math.max(3, Math.floor(props.column.height / 3)));
}

export function SittingOutPane(props: Props): ReactNode {
  const height = sittingOutHeight(props);
  if (height === 0) return null;
  const rows = rowsOf(props);
  return (
    <Pane
      width={props.column.width}
      height={height}
      title="Sitting out"
      aside={rows.length > height - 2 ? `${props.view.currentRound!.absences!.length} absent` : ''}
      paddingX={1}
    >
      {rows.slice(0, height - 2).map((row, at) => (
        <Line key={at}>{row}</Line>
      ))}
    </Pane>
  );
}
