import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../state/tournament/view';
import type { Area } from '../../display';
import { bracketHeight, BracketPane } from './bracket-pane';
import { ChampionPane } from './champion-pane';
import type { BracketFocus } from './draw-bracket';

type Props = {
  view: TournamentView;
  focus: BracketFocus;
  size: Area;
  caption?: string;
  /** Whether the champion may take the bracket's place, in a window too low for both. */
  crowns: boolean;
  /** Drawn behind the champion's name. */
  children?: ReactNode;
};

const CHAMPION_HEIGHT = 9;

/** How things stand: the bracket, and in the end its champion. */
export function Board({ view, focus, size, caption = '', crowns, children }: Props): ReactNode {
  const tree = view.trees[0]!;
  const spare = size.height - bracketHeight(tree) - 1;
  const crown =
    view.champion === undefined
      ? 0
      : spare >= CHAMPION_HEIGHT
        ? Math.min(spare, Math.floor(size.height / 2))
        : crowns
          ? size.height
          : 0;
  const isAlone = crown === size.height;
  return (
    <Box flexDirection="column">
      {crown > 0 && (
        <ChampionPane
          view={view}
          size={{ ...size, height: crown }}
          caption={isAlone ? caption : ''}
        >
          {children}
        </ChampionPane>
      )}
      {!isAlone && (
        <BracketPane
          view={view}
          tree={tree}
          focus={focus}
          size={{ ...size, height: size.height - crown }}
          caption={caption}
        />
      )}
    </Box>
  );
}
