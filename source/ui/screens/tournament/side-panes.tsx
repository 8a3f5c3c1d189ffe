import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { entrantOf, seedOf } from '../../../state/tournament/game-view';
import { tournamentStandings } from '../../../state/tournament/standings';
import {
  isReseeded,
  roundOf,
  roundWinners,
  type TournamentView,
  YOU,
} from '../../../state/tournament/view';
import { chosen, List } from '../../components/list';
import { Pane } from '../../components/pane';
import { Cell, Line, Muted } from '../../components/text';
import type { Area } from '../../display';
import { moreBelow } from '../../drawing/arrange';
import { colors } from '../../theme';
import { ChampionPane } from './champion-pane';
import { fitted, namePair } from './name-pair';

type Props = { view: TournamentView; screen: ScreenOf<'tournament'>; size: Area };

const GOLD = { color: colors.gold, bold: true };

/** The players who have not yet played in this round, by seed. */
export function SeedList({ view, screen, size }: Props): ReactNode {
  const { choices, labels } = view;
  const seedWidth = String(Math.max(...choices.map(seedOf))).length;
  const row = (index: number, isChosen: boolean): ReactNode => {
    const choice = choices[index]!;
    const [own, other] = namePair(labels, choice.game, size.width - seedWidth - 8, choice.side);
    return (
      <Line {...(view.humans.includes(entrantOf(choice)) && GOLD)} {...chosen(isChosen)}>
        {String(seedOf(choice)).padStart(seedWidth)} {own} <Muted>v {other}</Muted>
      </Line>
    );
  };
  return (
    <Pane
      {...size}
      title="Yet to play"
      aside={view.humans.length > 0 ? `${YOU} you` : ''}
      caption={`Seed number: ${screen.typed}_`}
    >
      <List
        count={choices.length}
        index={screen.index}
        row={row}
        onHighlight={(index) => ({ screen: 'tournament', type: 'choose-game', index })}
        onSelect={() => ({ screen: 'tournament', type: 'play-game' })}
      />
    </Pane>
  );
}

/** Where winners are seeded afresh, each is shown going from the old seed to the new. */
export function RoundWinners({ view, screen, size }: Props): ReactNode {
  const round = roundOf(view, screen.winnersOf!);
  const winners = roundWinners(round);
  const shown = winners.slice(screen.scroll, screen.scroll + size.height - 2);
  const digits = String(2 * winners.length - 1).length;
  const reseeds = isReseeded(view);
  return (
    <Pane
      {...size}
      title={`Round ${round.number} winners`}
      tone="good"
      paddingX={1}
      caption={moreBelow(winners.length - screen.scroll - shown.length) || 'Press Enter to go on'}
    >
      {shown.map((winner, at) => {
        const seeds = [seedOf(winner), screen.scroll + at].map((seed) =>
          String(seed).padStart(digits),
        );
        const note = reseeds ? ` ${seeds.join(' → ')}` : winner.game.isBye ? ' bye' : '';
        const name = fitted(view.labels, entrantOf(winner), size.width - 6 - note.length);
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

type EndingProps = { view: TournamentView; scroll: number; size: Area; children?: ReactNode };

/** Beside a final table, the champion. Beside a bracket, which has room for its champion, the standings. */
export function Ending({ view, scroll, size, children }: EndingProps): ReactNode {
  return view.trees.length === 0 && view.champion !== undefined ? (
    <ChampionPane view={view} size={size}>
      {children}
    </ChampionPane>
  ) : (
    <Standings view={view} scroll={scroll} size={size} />
  );
}

function Standings({ view, scroll, size }: EndingProps): ReactNode {
  const standings = tournamentStandings(view);
  const shown = standings.slice(scroll, scroll + size.height - 2);
  const placeWidth = String(standings.at(-1)!.place).length;
  return (
    <Pane
      {...size}
      title={view.hasTables ? 'Final places' : 'Standings'}
      paddingX={1}
      caption={moreBelow(standings.length - scroll - shown.length)}
    >
      {shown.map(({ place, entrant, wins }) => {
        const style = place === 1 ? GOLD : {};
        const note = ` ${wins} won`;
        return (
          <Box key={entrant}>
            <Cell {...style}>
              {String(place).padStart(placeWidth)}{' '}
              {fitted(view.labels, entrant, size.width - 5 - placeWidth - note.length)}
            </Cell>
            <Muted {...style}>{note}</Muted>
          </Box>
        );
      })}
    </Pane>
  );
}
