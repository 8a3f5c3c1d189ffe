import type { ReactNode } from 'react';
import { type GameView, isPlayed, namesIn } from '../../../state/tournament/game-view';
import { chessResult } from '../../../state/tournament/sides-and-boards';
import { otherSide, type Side, type TournamentView } from '../../../state/tournament/view';
import { briefScore, describeScore } from '../../../state/tournament/words';
import { clip, widthOf } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Muted } from '../../components/text';
import type { Area } from '../../display';
import { inks, theme } from '../../theme';
import { namePair } from './name-pair';

/** The latest results, the latest first. */
export function ResultsPane({ view, size }: { view: TournamentView; size: Area }): ReactNode {
  const width = size.width - 4;
  const results = view
    .latestGames(size.height)
    .filter(isPlayed)
    .slice(0, size.height - 2);
  return (
    <Pane {...size} title="Results" paddingX={1}>
      {results.length === 0 && <Muted>None yet.</Muted>}
      <Drawing
        lines={results.map((game) => clip(drawResult(game, view, width), width))}
        width={width}
      />
    </Pane>
  );
}

function drawResult(game: GameView, { names, sport }: TournamentView, rowWidth: number): string {
  // A space stands on each side of the score.
  const width = rowWidth - 2;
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
  const drawName = (name: string, side: Side): string =>
    winner === side ? theme.strong(name) : name;
  return `${drawName(left, first)} ${inks.good(middle)} ${drawName(right, otherSide(first))}`;
}
