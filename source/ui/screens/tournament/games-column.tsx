import { sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { PublicTournament } from '../../../state/tournament/record';
import { boardNumber } from '../../../state/tournament/sides-and-boards';
import {
  type Choice,
  gamesToPlay,
  isPlayed,
  roundOf,
  tournamentView,
} from '../../../state/tournament/view';
import { namesAway } from '../../../state/tournament/words';
import { chosen, Rows } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { colors } from '../../theme';
import { absentHeight, AbsentPane } from './absent-pane';
import { TIME_WIDTH } from './layout';
import { namePair } from './name-pair';
import { ResultsPane } from './results-pane';

type Props = {
  record: PublicTournament;
  size: Area;
  /** The choice that is pointed at. Without one, the column is only for reading. */
  index?: number;
  caption?: string;
  /** Whether the games at the tables are left out, since they are shown somewhere else. */
  omitsPlaying?: boolean;
};

/** Who plays where now, who is next, and the latest results. */
export function GamesColumn({ record, size, index, caption = '', omitsPlaying }: Props): ReactNode {
  const view = tournamentView(record);
  const { playing, waiting, onHold } = gamesToPlay(view);
  // The room cannot scroll, so when space is short it sees only the games at the tables.
  const showsOnlyTables = index === undefined && !omitsPlaying && playing.length + 8 > size.height;
  const panes = [
    { title: 'Now playing', choices: omitsPlaying ? [] : playing, first: 0 },
    {
      title: record.setup.tables ? 'Up next' : 'To play',
      choices: showsOnlyTables ? [] : waiting,
      first: playing.length,
    },
  ].filter(({ choices }) => choices.length > 0);
  if (view.away.size > 0 && !showsOnlyTables) {
    const first = playing.length + waiting.length;
    panes.push({ title: `Away: ${namesAway(view).join(', ')}`, choices: onHold, first });
  }
  const results = view.latestGames(size.height).filter(isPlayed);
  const heights = shareOut(size.height - absentHeight({ view, column: size }), [
    ...panes.map(({ choices }) => choices.length),
    ...(showsOnlyTables ? [] : [results.length]),
  ]);
  const timeWidth = view.timetable ? TIME_WIDTH : 0;
  const word = size.width >= 2 * widestOf(view.names) + 16 + timeWidth ? `${view.tableWord} ` : '';
  const digits = String(record.setup.tables ?? view.currentRound?.gameCount).length;
  const gameRow = ({ game, table }: Choice, isChosen: boolean): ReactNode => {
    const booking = view.bookingOf(game);
    const number = table ?? booking?.table ?? boardNumber(record, game);
    const place = number === undefined ? '' : `${word}${String(number).padEnd(digits)}  `;
    const label = booking ? `${booking.time} ${place}` : place;
    const [left, right] = namePair(view.names, game, size.width - label.length - 7);
    return (
      <Line bold={table !== undefined} {...chosen(isChosen)}>
        {table === undefined ? <Muted>{label}</Muted> : <Text color={colors.gold}>{label}</Text>}
        {left} <Muted>v</Muted> {right}
      </Line>
    );
  };
  return (
    <Box flexDirection="column">
      {panes.map(({ title, choices, first }, at) => {
        const pointer = (index ?? -1) - first;
        const isHere = pointer >= 0 && pointer < choices.length;
        return (
          <Pane
            key={title}
            width={size.width}
            height={heights[at]!}
            title={title}
            tone={title === 'Now playing' ? 'accent' : 'muted'}
            caption={isHere ? caption || roundOf(view, choices[pointer]!.game.round).title : ''}
          >
            <Rows
              count={choices.length}
              index={isHere ? pointer : -1}
              row={(row, isChosen) => gameRow(choices[row]!, isChosen)}
            />
          </Pane>
        );
      })}
      <AbsentPane view={view} column={size} />
      {!showsOnlyTables && <ResultsPane view={view} size={{ ...size, height: heights.at(-1)! }} />}
    </Box>
  );
}

/** Shares a height among panes that want these many rows, a row at a time. The last gets what is left over. */
function shareOut(height: number, rows: readonly number[]): number[] {
  const heights = rows.map(() => 3);
  let spare = height - sum(heights);
  for (let turn = 1; turn < height; turn++) {
    rows.forEach((wanted, pane) => {
      if (spare > 0 && turn < wanted) [heights[pane], spare] = [heights[pane]! + 1, spare - 1];
    });
  }
  return heights.with(-1, heights.at(-1)! + spare);
}
