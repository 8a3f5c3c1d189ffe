import { sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Choice, isPlayed } from '../../../state/tournament/game-view';
import { gamesToPlay, idleTable } from '../../../state/tournament/queue';
import type { PublicTournament } from '../../../state/tournament/record';
import { boardNumber } from '../../../state/tournament/sides-and-boards';
import { roundOf, tournamentView } from '../../../state/tournament/view';
import { namesAway } from '../../../state/tournament/words';
import { chosen, Rows } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { colors } from '../../theme';
import { TIME_WIDTH } from './layout';
import { namePair } from './name-pair';
import { ResultsPane } from './results-pane';
import { sittingOutHeight, SittingOutPane } from './sitting-out-pane';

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
  const timeWidth = view.timetable ? TIME_WIDTH : 0;
  const isRoomy = size.width >= 2 * widestOf(view.names) + 16 + timeWidth;
  // For the room, a game's time and place go above its names where they would crowd them.
  const isStacked =
    index === undefined &&
    !isRoomy &&
    view.timetable !== undefined &&
    4 * playing.length + 7 <= size.height;
  const rowsAGame = isStacked ? 2 : 1;
  const results = view.latestGames(size.height).filter(isPlayed);
  const heights = shareOut(size.height - sittingOutHeight({ view, column: size }), [
    ...panes.map(({ choices }) => ({ count: choices.length, rows: rowsAGame })),
    ...(showsOnlyTables ? [] : [{ count: results.length, rows: 1 }]),
  ]);
  const word = isRoomy || isStacked ? `${view.tableWord} ` : '';
  const digits = String(record.setup.tables ?? view.currentRound?.gameCount).length;
  const gameRow = ({ game, table }: Choice, isChosen: boolean, line: number): ReactNode => {
    const booking = view.bookingOf(game);
    const number = table ?? booking?.table ?? boardNumber(record, game);
    const place = number === undefined ? '' : `${word}${String(number).padEnd(digits)}  `;
    const label = line > 0 ? '' : booking ? `${booking.time} ${place}` : place;
    const [left, right] = namePair(view.names, game, size.width - label.length - 7);
    return (
      <Line bold={table !== undefined} {...chosen(isChosen)}>
        {table === undefined ? <Muted>{label}</Muted> : <Text color={colors.gold}>{label}</Text>}
        {line === rowsAGame - 1 && (
          <>
            {left} <Muted>v</Muted> {right}
          </>
        )}
      </Line>
    );
  };
  const tableWord = view.tableWord.toLowerCase();
  const idle = index === undefined ? undefined : idleTable(view, record.setup.tables);
  const asides: Record<string, string> = {
    'Now playing': word ? '' : `by ${tableWord}`,
    'Up next': idle ? `t: ${tableWord} ${idle} is free` : '',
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
            aside={asides[title]}
            tone={title === 'Now playing' ? 'accent' : 'muted'}
            caption={isHere ? caption || roundOf(view, choices[pointer]!.game.round).title : ''}
          >
            <Rows
              count={choices.length * rowsAGame}
              index={isHere ? pointer : -1}
              row={(row, isChosen) =>
                gameRow(choices[Math.floor(row / rowsAGame)]!, isChosen, row % rowsAGame)
              }
            />
          </Pane>
        );
      })}
      <SittingOutPane view={view} column={size} />
      {!showsOnlyTables && <ResultsPane view={view} size={{ ...size, height: heights.at(-1)! }} />}
    </Box>
  );
}

/** Shares a height among panes that list `count` items of `rows` each, an item at a time. The last gets what is left over. */
function shareOut(height: number, panes: readonly { count: number; rows: number }[]): number[] {
  const heights = panes.map(({ rows }) => 2 + rows);
  let spare = height - sum(heights);
  for (let turn = 1; turn < height; turn++) {
    panes.forEach(({ count, rows }, pane) => {
      if (spare >= rows && turn < count) {
        [heights[pane], spare] = [heights[pane]! + rows, spare - rows];
      }
    });
  }
  return heights.with(-1, heights.at(-1)! + spare);
}
