import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type GameView, winnerOf } from '../../../state/tournament/game-view';
import type { TournamentView } from '../../../state/tournament/view';
import { wrap } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { BracketPane } from './bracket-pane';
import { fitted, namePair } from './name-pair';

type Props = { view: TournamentView; size: Area; game?: GameView };

const NARROWEST_BRACKET = 34;

/** The draw before play: a bracket with `game` marked, or else words, for tables or a narrow pane. */
export function OpeningPane({ view, size, game }: Props): ReactNode {
  const [tree] = view.trees;
  return tree && !view.hasTables && size.width >= NARROWEST_BRACKET ? (
    <BracketPane
      view={view}
      tree={tree}
      focus={{ game, isMarked: true, showsSeeds: !view.isRefereed }}
      size={size}
    />
  ) : (
    <OpeningWords view={view} size={size} />
  );
}

/** Who is in each group, or else who meets whom first. */
function OpeningWords({ view, size }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const { names, rounds } = view;
  const groups = view.tables().filter(({ name }) => name !== '');
  const games = sortBy(rounds[0]!.games, [({ isBye }) => Number(isBye)]);
  const rows =
    groups.length > 0
      ? groups.flatMap(({ name, lines }) =>
          wrap(
            `${name.split(' ').at(-1)}: ${lines.map(({ entrant }) => names[entrant]).join(', ')}`,
            width - 2,
          ),
        )
      : games.map((game, row) => {
          if (row >= height) return '';
          return game.isBye
            ? `${fitted(names, winnerOf(game)!, width - 12)} has a bye`
            : namePair(names, game, width - 5).join(' v ');
        });
  return (
    <Pane
      {...size}
      title={groups.length > 0 ? 'The groups' : 'The first round'}
      caption={rows.length > height ? 'and more' : ''}
      paddingX={1}
    >
      {rows.slice(0, height).map((row, at) => (
        <Line key={at}>{row}</Line>
      ))}
    </Pane>
  );
}
