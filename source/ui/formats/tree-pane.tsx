import type { ReactNode } from 'react';
import { isTrueTree, packedLayout } from '../../state/formats/tree-layout';
import type { TournamentView, Tree } from '../../state/formats/view';
import { describeThirdPlace } from '../../state/formats/words';
import { bracketColumns } from '../../state/tournament/bracket';
import { seatsOfRounds } from '../../state/tournament/other-formats';
import { clip, widthOf } from '../../text/width';
import { Drawing } from '../components/drawing';
import { chosen } from '../components/list';
import { Pane } from '../components/pane';
import { Line } from '../components/text';
import { type Area, insideBorder } from '../display';
import { drawBracket, RESEEDING } from '../tournament/draw-bracket';
import { drawTree, type TreeFocus } from './draw-tree';

type Props = {
  view: TournamentView;
  tree: Tree;
  focus: TreeFocus;
  size: Area;
  caption?: string;
};

/** The height of a pane that shows the whole of a bracket. */
export function treeHeight(tree: Tree): number {
  return packedLayout(tree).rowCount + (tree.thirdPlace ? 3 : 2) + Number(!isTrueTree(tree));
}

export function TreePane({ view, tree, focus, size, caption }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const { thirdPlace } = tree;
  // Where its row would push a seed out of view, the third-place game waits until its players are known.
  const showsThird =
    thirdPlace && (size.height !== treeHeight(tree) - 1 || !thirdPlace.seats.includes(undefined));
  const area = { width, height: height - (showsThird ? 1 : 0) };
  const { lines, more } = isTrueTree(tree)
    ? drawTree(view, tree, focus, area)
    : drawAsColumns(view, tree, focus, area);
  const isOnThird = focus.isMarked && focus.game === thirdPlace;
  const note =
    view.lateCorrections.length > 0
      ? 'stands as played, after a correction'
      : isTrueTree(tree)
        ? ''
        : RESEEDING;
  return (
    <Pane
      {...size}
      title={tree.title}
      aside={more || (note.length + tree.title.length < width - 5 ? note : '')}
      caption={caption}
    >
      <Drawing lines={lines} />
      {showsThird && (
        <Line {...chosen(isOnThird)}>
          {'  '}
          {clip(
            describeThirdPlace(
              view,
              thirdPlace,
              widthOf(describeThirdPlace(view, thirdPlace)) > width - 4,
            ),
            width - 4,
          )}
          {isOnThird && ' ◂'}
        </Line>
      )}
    </Pane>
  );
}

function drawAsColumns(
  view: TournamentView,
  tree: Tree,
  { game, isMarked }: TreeFocus,
  area: Area,
): { lines: string[]; more: string } {
  const round = tree.rounds.findIndex(({ id }) => id === game?.round);
  const focus = game && round !== -1 ? { round, seed: game.seeds[0], isLit: isMarked } : undefined;
  return drawBracket(bracketColumns(seatsOfRounds(view, tree), view.isRefereed), view, focus, area);
}
