import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { idOf, winnerOf, type GameView } from '../../state/formats/game-view';
import type { TournamentView } from '../../state/formats/view';
import { wrap } from '../../text/width';
import { Pane } from '../components/pane';
import { Lines } from '../components/text';
import { insideBorder, type Area } from '../display';
import { fitted, fittedPair } from '../drawing/short-names';
import { TreePane } from './tree-pane';

type Props = { view: TournamentView; size: Area; game?: GameView };

const NARROWEST_BRACKET = 34;

/** The draw before play: a bracket with `game` marked, or else words, for tables or a narrow pane. */
export function OpeningPane({ view, size, game }: Props): ReactNode {
  const [tree] = view.trees;
  return tree && !view.hasStandings && (size.width >= NARROWEST_BRACKET || !tree.isFixed) ? (
    <TreePane view={view} tree={tree} focus={{ game, isMarked: true }} size={size} />
  ) : (
    <OpeningWords view={view} size={size} />
  );
}

/** Who is in each group, or else who meets whom first. */
function OpeningWords({ view, size }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const { names, rounds } = view;
  const groups = view.standings().filter(({ name }) => name !== '');
  const games = sortBy(rounds[0]!.games, [({ isBye }) => Number(isBye)]);
  const rows =
    groups.length > 0
      ? groups.flatMap(({ letter, lines }) =>
          wrap(`${letter}: ${lines.map(({ entrant }) => names[entrant]).join(', ')}`, width - 2),
        )
      : games.map((game, row) => {
          if (row >= height) return '';
          return game.isBye
            ? `${fitted(names, winnerOf(game)!, width - 12)} has a bye`
            : fittedPair(names, idOf(game).entrants, width - 5).join(' v ');
        });
  return (
    <Pane
      {...size}
      title={groups.length > 0 ? 'The groups' : 'The first round'}
      caption={rows.length > height ? 'and more' : ''}
      paddingX={1}
    >
      <Lines lines={rows.slice(0, height)} />
    </Pane>
  );
}
