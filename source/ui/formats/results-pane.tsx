import type { ReactNode } from 'react';
import { otherSide, type Side } from '../../engine/tournament/moves';
import { idOf, isPlayed, namesIn, type GameView } from '../../state/formats/game-view';
import type { TournamentView } from '../../state/formats/view';
import { briefScore, chessResult, describeScore } from '../../state/formats/words';
import { clip, widthOf } from '../../text/width';
import { Drawing } from '../components/drawing';
import { Pane } from '../components/pane';
import { Muted } from '../components/text';
import type { Area } from '../display';
import { fittedPair } from '../drawing/short-names';
import { inks, theme } from '../theme';

type Props = { view: TournamentView; size: Area; most?: number };

/** The latest results, the latest first. */
export function ResultsPane({ view, size, most = Infinity }: Props): ReactNode {
  const width = size.width - 4;
  const results = view
    .latestGames(size.height)
    .filter(isPlayed)
    .slice(0, Math.min(most, size.height - 2));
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
  const { entrants } = idOf(game);
  const sets = describeScore(game) || (sport?.writesResultsAsScores ? chessResult(game) : '');
  const fits =
    game.sets.length < 2 || sets.length + widthOf(namesIn(game, names).join('')) <= width;
  const score = sets && (fits ? sets : briefScore(game));
  const [won, level] = forfeit ? ['w/o', 'both forfeit'] : ['beat', 'drew'];
  const middle = score || (winner === undefined ? level : won);
  // Without a score, the winner is named first.
  const first = score === '' ? (winner ?? 0) : 0;
  const [left, right] = fittedPair(
    names,
    [entrants[first], entrants[otherSide(first)]],
    width - middle.length,
  );
  const drawName = (name: string, side: Side): string =>
    winner === side ? theme.strong(name) : name;
  return `${drawName(left, first)} ${inks.good(middle)} ${drawName(right, otherSide(first))}`;
}
