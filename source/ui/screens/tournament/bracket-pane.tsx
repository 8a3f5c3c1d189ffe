import type { ReactNode } from 'react';
import { packedLayout } from '../../../state/tournament/bracket-layout';
import type { TournamentView, Tree } from '../../../state/tournament/view';
import { describeThirdPlace } from '../../../state/tournament/words';
import { Drawing } from '../../components/drawing';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { type BracketFocus, drawBracket, fitLabel } from './draw-bracket';

type Props = {
  view: TournamentView;
  tree: Tree;
  focus: BracketFocus;
  size: Area;
  caption?: string;
};

/** The height of a pane that shows the whole of a bracket. */
export function bracketHeight(tree: Tree): number {
  return packedLayout(tree).rowCount + (tree.thirdPlace ? 3 : 2);
}

export function BracketPane({ view, tree, focus, size, caption }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const { thirdPlace } = tree;
  // Where its row would push a seed out of view, the third-place game waits until its players are known.
  const showsThird =
    thirdPlace &&
    (size.height !== bracketHeight(tree) - 1 || !thirdPlace.seats.includes(undefined));
  const { lines, more } = drawBracket(view, tree, focus, {
    width,
    height: height - (showsThird ? 1 : 0),
  });
  const isOnThird = focus.isMarked && focus.game === thirdPlace;
  const note =
    view.lateCorrections.length > 0
      ? 'stands as played, after a correction'
      : packedLayout(tree).rails.includes(true)
        ? 'winners are seeded afresh each round'
        : '';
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
          {fitLabel(describeThirdPlace(view, thirdPlace), width - 4)}
          {isOnThird && ' ◂'}
        </Line>
      )}
    </Pane>
  );
}
