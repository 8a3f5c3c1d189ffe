import type { ReactNode } from 'react';
import { nameOf, type TournamentView } from '../../../state/tournament/view';
import { wrap } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line } from '../../components/text';
import type { Area } from '../../display';

type Props = { view: TournamentView; column: Area };

/** The names of those who miss this round, wrapped to fit a column. */
function absentRows({ view: { currentRound, names }, column }: Props): string[] {
  const absent = (currentRound?.absences ?? []).map(
    ({ entrant, hasHalfPoint }) => `${names[entrant]}${hasHalfPoint ? ' (half point)' : ''}`,
  );
  return absent.length === 0 ? [] : wrap(absent.join(', '), column.width - 4);
}

/** It takes up to a third of the column, and nothing when everybody is here. */
export function absentHeight(props: Props): number {
  const { length } = absentRows(props);
  return length === 0 ? 0 : Math.min(length + 2, Math.max(3, Math.floor(props.column.height / 3)));
}

/** Who misses this Swiss round, and who has a bye in it. */
export function AbsentPane(props: Props): ReactNode {
  const { currentRound, names } = props.view;
  const height = absentHeight(props);
  if (!currentRound || height === 0) return null;
  const rows = absentRows(props);
  const byes = currentRound.games
    .filter(({ isBye }) => isBye)
    .map(({ seats }) => nameOf(seats[0], names));
  return (
    <Pane
      width={props.column.width}
      height={height}
      title="Absent"
      aside={rows.length > height - 2 ? `${currentRound.absences!.length} in all` : ''}
      caption={byes.length > 0 ? `Bye: ${byes.join(', ')}` : ''}
      paddingX={1}
    >
      {rows.slice(0, height - 2).map((row, at) => (
        <Line key={at}>{row}</Line>
      ))}
    </Pane>
  );
}
