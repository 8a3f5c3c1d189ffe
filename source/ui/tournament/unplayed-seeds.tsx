import { Box } from 'ink';
import type { ReactNode } from 'react';
import { YOU } from '../../state/formats/view';
import type { Contestant } from '../../state/tournament/replay';
import type { PlayView, UnplayedSeed } from '../../state/tournament/view';
import { chosen, List, Rows } from '../components/list';
import { Pane } from '../components/pane';
import { Cell, GOLD, Line, Muted } from '../components/text';
import type { Area } from '../display';
import { moreBelow } from '../drawing/arrange';
import { fitted, fittedPair } from '../drawing/short-names';
import { colors } from '../theme';

type Props = {
  view: PlayView;
  index: number;
  /** The seed number that is being typed. Without one, the list is only for reading. */
  typed: string | undefined;
  size: Area;
};

/** The players who have not yet played in this round, by seed. */
export function UnplayedSeeds({
  view: { unplayed, names, humans },
  index,
  typed,
  size,
}: Props): ReactNode {
  const seedWidth = String(unplayed.at(-1)!.player.seed).length;
  const markOf = ({ entrant }: Contestant): string => (humans.includes(entrant) ? YOU : ' ');
  const row = ({ player, opponent }: UnplayedSeed, isChosen: boolean): ReactNode => {
    const [own, other] = fittedPair(
      names,
      [player.entrant, opponent.entrant],
      size.width - seedWidth - 8,
    );
    return (
      <Line {...(humans.includes(player.entrant) && GOLD)} {...chosen(isChosen)}>
        {String(player.seed).padStart(seedWidth) + markOf(player) + own}{' '}
        <Muted>v{markOf(opponent) + other}</Muted>
      </Line>
    );
  };
  const rows = { items: unplayed, index, row };
  return (
    <Pane
      {...size}
      title="Yet to play"
      caption={typed === undefined ? '' : `Seed number: ${typed}_`}
    >
      {typed === undefined ? (
        <Rows {...rows} />
      ) : (
        <List
          {...rows}
          labelOf={({ player }) => player.name}
          onHighlight={(at) => ({ screen: 'tournament', type: 'choose-seed', index: at })}
          onSelect={() => ({ screen: 'tournament', type: 'play-game' })}
        />
      )}
    </Pane>
  );
}

type RoundWinnersProps = { view: PlayView; scroll: number; size: Area };

/** The winners of the round that has just ended, each going from their old seed to the new. */
export function RoundWinners({ view, scroll, size }: RoundWinnersProps): ReactNode {
  const { name: round, seats, winners } = view.rounds.at(-2)!;
  const shown = winners.slice(scroll, scroll + size.height - 2);
  const digits = String(2 * winners.length - 1).length;

  return (
    <Pane
      {...size}
      title={`${round} winners`}
      tone="good"
      paddingX={1}
      caption={moreBelow(winners.length - scroll - shown.length) || 'Enter goes on'}
    >
      {shown.map((winner, at) => {
        const seeds = [winner.seed, scroll + at].map((seed) => String(seed).padStart(digits));
        const note = view.reseeds
          ? ` ${seeds[0]} →${seeds[1]}`
          : seats.at(-1 - winner.seed) === 'bye'
            ? ' bye'
            : '';
        const name = fitted(view.names, winner.entrant, size.width - 6 - note.length);
        return (
          <Box key={at}>
            <Cell width={2} color={colors.good}>
              ✓
            </Cell>
            <Cell bold>{name}</Cell>
            <Muted>{note}</Muted>
          </Box>
        );
      })}
    </Pane>
  );
}
