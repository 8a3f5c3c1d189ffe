import { Text } from 'ink';
import type { ReactNode } from 'react';
import { chessResult } from '../../../state/tournament/sides-and-boards';
import {
  type GameView,
  isPlayed,
  namesIn,
  otherSide,
  type TournamentView,
} from '../../../state/tournament/view';
import { briefScore, describeScore } from '../../../state/tournament/words';
import { widthOf } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, useArea } from '../../display';
import { colors } from '../../theme';
import { namePair } from './name-pair';

/** The latest results, the latest first. */
export function ResultsPane({ view, size }: { view: TournamentView; size: Area }): ReactNode {
  const results = view
    .latestGames(size.height)
    .filter(isPlayed)
    .slice(0, size.height - 2);
  return (
    <Pane {...size} title="Results" paddingX={1}>
      {results.length === 0 && <Muted>None yet.</Muted>}
      {results.map((game, row) => (
        <ResultRow key={row} game={game} view={view} />
      ))}
    </Pane>
  );
}

function ResultRow({ game, view }: { game: GameView; view: TournamentView }): ReactNode {
  const { names, sport } = view;
  const width = useArea().width - 4;
  const { winner, forfeit } = game;
  const sets = describeScore(game) || (sport?.writesResultsAsScores ? chessResult(game) : '');
  const fits =
    game.sets.length < 2 || sets.length + widthOf(namesIn(game, names).join('')) <= width;
  const score = sets && (fits ? sets : briefScore(game));
  const [won, level] = forfeit ? ['w/o', 'both forfeit'] : ['beat', 'drew'];
  const middle = score || (winner === undefined ? level : won);
  // Without a score, the winner is named first.
  const first = score === '' ? (winner ?? 0) : 0;
  const [left, right] = namePair(names, game, width - middle.length, first);
  return (
    <Line>
      <Text bold={winner === first}>{left}</Text> <Text color={colors.good}>{middle}</Text>{' '}
      <Text bold={winner === otherSide(first)}>{right}</Text>
    </Line>
  );
}
