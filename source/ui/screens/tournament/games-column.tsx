import { sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../state/tournament/record';
import {
  type Choice,
  type GameView,
  idOf,
  isPlayed,
  namesIn,
  roundOf,
  tournamentView,
} from '../../../state/tournament/view';
import { describeScore } from '../../../state/tournament/words';
import { widthOf } from '../../../text/width';
import { chosen, Rows } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, useArea } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { colors } from '../../theme';
import { namePair } from './name-pair';

type Props = {
  record: TournamentRecord;
  size: Area;
  /** The choice that is pointed at. Without one, the column is only for reading. */
  index?: number;
  caption?: string;
};

/** Who plays where now, who is next, and the latest results. */
export function GamesColumn({ record, size, index, caption = '' }: Props): ReactNode {
  const view = tournamentView(record);
  const games = view.choices.filter(({ side }) => side === 0);
  const playing = games.filter(({ table }) => table !== undefined);
  const waiting = games.slice(playing.length);
  // Where the room cannot scroll, the tables come before all else.
  const isFull = index === undefined && playing.length + 8 > size.height;
  const panes = [
    { title: 'Now playing', choices: playing, first: 0 },
    {
      title: record.setup.tables ? 'Up next' : 'To play',
      choices: isFull ? [] : waiting,
      first: playing.length,
    },
  ].filter(({ choices }) => choices.length > 0);
  const results = view.latestResults(size.height).filter(isPlayed);
  const heights = shareOut(size.height, [
    ...panes.map(({ choices }) => choices.length),
    ...(isFull ? [] : [results.length]),
  ]);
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
              row={(row, isChosen) => (
                <GameRow
                  choice={choices[row]!}
                  names={view.names}
                  hasLongLabel={size.width >= 2 * widestOf(view.names) + 16}
                  isChosen={isChosen}
                  tables={record.setup.tables}
                />
              )}
            />
          </Pane>
        );
      })}
      {!isFull && (
        <Pane width={size.width} height={heights.at(-1)!} title="Results" paddingX={1}>
          {results.length === 0 && <Muted>None yet.</Muted>}
          {results.slice(0, heights.at(-1)! - 2).map((game, row) => (
            <ResultRow key={row} game={game} names={view.names} />
          ))}
        </Pane>
      )}
    </Box>
  );
}

/** Heights for panes with these many rows. They take a row each by turns, and the last has what nobody needs. */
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

type RowProps = {
  choice: Choice;
  names: readonly string[];
  tables: number | undefined;
  hasLongLabel: boolean;
  isChosen: boolean;
};

function GameRow({
  choice: { game, table },
  names,
  tables,
  hasLongLabel,
  isChosen,
}: RowProps): ReactNode {
  const label =
    table === undefined
      ? ''
      : `${hasLongLabel ? 'Table ' : ''}${String(table).padEnd(String(tables).length)}  `;
  const [left, right] = namePair(names, idOf(game).entrants, useArea().width - label.length - 5);
  return (
    <Line bold={table !== undefined} {...chosen(isChosen)}>
      <Text color={colors.gold}>{label}</Text>
      {left} <Muted>v</Muted> {right}
    </Line>
  );
}

function ResultRow({ game, names }: { game: GameView; names: readonly string[] }): ReactNode {
  const room = useArea().width - 4;
  const { entrants } = idOf(game);
  const sets = describeScore(game);
  const fits = sets.length + widthOf(namesIn(game, names).join('')) <= room;
  const score = sets && (fits ? sets : game.score.join('–'));
  // Without a score, the winner is named first.
  const first = score === '' ? (game.winner ?? 0) : 0;
  const middle =
    score ||
    (game.forfeit
      ? game.winner === undefined
        ? 'both forfeit'
        : 'w/o'
      : game.winner === undefined
        ? 'drew'
        : 'beat');
  const [left, right] = namePair(
    names,
    [entrants[first], entrants[1 - first]!],
    room - middle.length,
  );
  return (
    <Line>
      <Text bold={game.winner === first}>{left}</Text> <Text color={colors.good}>{middle}</Text>{' '}
      <Text bold={game.winner === 1 - first}>{right}</Text>
    </Line>
  );
}
