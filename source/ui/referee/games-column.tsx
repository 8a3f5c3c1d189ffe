import { compact, sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { idOf, isPlayed, nameOf, type Choice } from '../../state/formats/game-view';
import { gamesToPlay, idleTable } from '../../state/formats/queue';
import type { PublicTournament } from '../../state/formats/record';
import { roundOf, tournamentView, type TournamentView } from '../../state/formats/view';
import { boardNumber, namesAway, sideNames } from '../../state/formats/words';
import { wrap } from '../../text/width';
import { chosen, Rows } from '../components/list';
import { Pane } from '../components/pane';
import { Line, Lines, Muted } from '../components/text';
import type { Area } from '../display';
import { fittedPair, widestOf } from '../drawing/short-names';
import { ResultsPane } from '../formats/results-pane';
import { colors } from '../theme';
import { TIME_WIDTH } from './layout';

type Props = {
  record: PublicTournament;
  size: Area;
  /** The choice that is pointed at. Without one, the column is only for reading. */
  index?: number;
  caption?: string;
  /** Whether the games at the tables are left out, since they are shown somewhere else. */
  omitsPlaying?: boolean;
};

/** One of the column's panes. `first` is the index of its first game among the choices. */
type GamesPane = {
  title: string;
  choices: Choice[];
  first: number;
  isAtTables?: boolean;
  aside?: string;
};

const RESULTS_FOR_ROOM = 5;

/** Who plays where now, who is next, and the latest results. */
export function GamesColumn({ record, size, index, caption = '', omitsPlaying }: Props): ReactNode {
  const view = tournamentView(record);
  const { playing, waiting, onHold } = gamesToPlay(view);
  // The room cannot scroll, so when space is short it sees only the games at the tables.
  const showsOnlyTables = index === undefined && !omitsPlaying && playing.length + 8 > size.height;
  const word = view.tableWord.toLowerCase();
  const idle = index === undefined ? undefined : idleTable(view, record.setup.venueTables);
  const sides = view.sport?.numbersBoards && sideNames(record)?.join(' v ');
  const next = waiting.filter(({ game }) => !omitsPlaying || !boardNumber(record, game));
  const titled = (title: string): string => compact([title, sides]).join(': ');
  const panes: GamesPane[] = [
    {
      title: titled('Now playing'),
      choices: omitsPlaying ? [] : playing,
      first: 0,
      isAtTables: true,
    },
    {
      title: titled(record.setup.venueTables ? 'Up next' : 'To play'),
      choices: showsOnlyTables ? [] : next,
      first: playing.length,
      aside: idle ? `t: ${word} ${idle} is free` : '',
    },
  ].filter(({ choices }) => choices.length > 0);
  if (view.away.size > 0 && !showsOnlyTables) {
    const first = playing.length + waiting.length;
    panes.push({ title: `Away: ${namesAway(view).join(', ')}`, choices: onHold, first });
  }
  const timeWidth = view.timetable ? TIME_WIDTH : 0;
  const isWide = size.width >= 2 * widestOf(view.names) + 16 + timeWidth;

  // For the room, earlier results matter least, and get only the rows that are left.
  const results = index === undefined ? [] : view.latestGames(size.height).filter(isPlayed);
  const heights = shareOut(size.height - sittingOutHeight({ view, column: size }), [
    ...panes.map(({ choices }) => choices.length),
    ...(showsOnlyTables ? [] : [results.length]),
  ]);
  const prefix = isWide ? `${view.tableWord} ` : '';
  const digits = String(record.setup.venueTables ?? view.currentRound?.gameCount).length;
  const gameRow = ({ game, table }: Choice, isChosen: boolean): ReactNode => {
    const booking = view.bookingOf(game);
    const number = table ?? booking?.table ?? boardNumber(record, game);
    const place = number === undefined ? '' : `${prefix}${String(number).padEnd(digits)}  `;
    const label = booking ? `${booking.time} ${place}` : place;
    const [left, right] = fittedPair(
      view.names,
      idOf(game).entrants,
      size.width - label.length - 7,
    );
    return (
      <Line bold={table !== undefined} {...chosen(isChosen)}>
        {table === undefined ? <Muted>{label}</Muted> : <Text color={colors.gold}>{label}</Text>}
        {left} <Muted>v</Muted> {right}
      </Line>
    );
  };
  return (
    <Box flexDirection="column">
      {panes.map(({ title, choices, first, isAtTables, aside }, at) => {
        const pointer = (index ?? -1) - first;
        const isHere = pointer >= 0 && pointer < choices.length;
        return (
          <Pane
            key={title}
            width={size.width}
            height={heights[at]!}
            title={title}
            aside={isAtTables && !prefix ? `by ${word}` : aside}
            tone={isAtTables ? 'accent' : 'muted'}
            caption={isHere ? caption || roundOf(view, choices[pointer]!.game.round).title : ''}
          >
            <Rows items={choices} index={isHere ? pointer : -1} row={gameRow} />
          </Pane>
        );
      })}
      <SittingOutPane view={view} column={size} />
      {!showsOnlyTables && (
        <ResultsPane
          view={view}
          size={{ ...size, height: heights.at(-1)! }}
          most={index === undefined ? RESULTS_FOR_ROOM : undefined}
        />
      )}
    </Box>
  );
}

/** Shares a height among panes with these numbers of rows, a row at a time. The last gets what is left over. */
function shareOut(height: number, counts: readonly number[]): number[] {
  const heights = counts.map(() => 3);
  for (let row = 1; row < height; row++) {
    counts.forEach(
      (count, pane) => (heights[pane]! += Number(row < count && sum(heights) < height)),
    );
  }
  return heights.with(-1, heights.at(-1)! + height - sum(heights));
}

type SittingOut = { view: TournamentView; column: Area };

/** Who has a bye in this Swiss round and who is absent from it, wrapped to fit a column. */
function sittingOutRows({ view: { currentRound, names }, column }: SittingOut): string[] {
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

/** The pane's height: up to a third of the column, and nothing when everybody plays. */
function sittingOutHeight(props: SittingOut): number {
  const { length } = sittingOutRows(props);
  return length === 0 ? 0 : Math.min(length + 2, Math.max(3, Math.floor(props.column.height / 3)));
}

function SittingOutPane(props: SittingOut): ReactNode {
  const height = sittingOutHeight(props);
  if (height === 0) return null;
  const rows = sittingOutRows(props);
  return (
    <Pane
      width={props.column.width}
      height={height}
      title="Sitting out"
      aside={rows.length > height - 2 ? `${props.view.currentRound!.absences!.length} absent` : ''}
      paddingX={1}
    >
      <Lines lines={rows.slice(0, height - 2)} />
    </Pane>
  );
}
