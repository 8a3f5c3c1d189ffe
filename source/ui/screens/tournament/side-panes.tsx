import { Spacer } from 'ink';
import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { tournamentStandings } from '../../../state/tournament/standings';
import {
  namesIn,
  roundTitle,
  seedDigits,
  type TournamentView,
  winnerOf,
  wonGames,
} from '../../../state/tournament/view';
import { padEnd, spread } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { chosen, List } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line, Muted, Typed } from '../../components/text';
import { blankLines } from '../../drawing/arrange';
import { shortNames, widestOf } from '../../drawing/short-names';
import { theme } from '../../theme';
import type { TournamentLayout } from './layout';

type Props = { view: TournamentView; screen: ScreenOf<'tournament'>; layout: TournamentLayout };

export function SeedList({ view, screen, layout: { list, listRows } }: Props): ReactNode {
  const { choices, currentRound } = view;
  const seedWidth = seedDigits(view);
  const nameWidth = Math.floor((list.width - seedWidth - 8) / 2);
  const names = shortNames(view.names, nameWidth);
  const column = Math.min(nameWidth, widestOf(names) + 1);
  const row = (index: number, isChosen: boolean): ReactNode => {
    const { seed, side, game } = choices[index]!;
    const both = namesIn(game, names);
    // A seed is only a player's number in its own round, so a game from further on shows none.
    const number = game.round === currentRound ? String(seed) : '▸';
    return (
      <Line {...chosen(isChosen)}>
        {number.padStart(seedWidth)} {padEnd(both[side], column)} <Muted>v {both[1 - side]}</Muted>
      </Line>
    );
  };
  const round = choices[screen.index]?.game.round ?? currentRound!;
  const isYourTurn = !view.isRefereed && choices.some(({ game }) => game.needsPerson);
  const ahead = round === currentRound ? '' : `▸ ${roundTitle(round, view.rounds.length)}`;
  const caption = isYourTurn ? theme.gold('Your game: r, p or s') : ahead;
  return (
    <Pane {...list} title="Yet to play" caption={caption}>
      <List
        count={choices.length}
        index={screen.index}
        height={listRows}
        row={row}
        onHighlight={(index) => ({ screen: 'tournament', type: 'highlight', index })}
        onSelect={() => ({ screen: 'tournament', type: 'play-game' })}
      />
      <Spacer />
      <Line>
        {' '}
        Seed number: <Typed>{screen.typed}</Typed>
      </Line>
    </Pane>
  );
}

export function RoundWinners({ view, screen, layout: { list, listRows } }: Props): ReactNode {
  const games = wonGames(view, screen.winnersOf!);
  const names = shortNames(view.names, list.width - 12);
  const rows = games
    .slice(screen.scroll, screen.scroll + listRows)
    .map(
      (game) =>
        ` ${theme.good('✓')} ${theme.strong(names[winnerOf(game)!]!)}${game.isBye ? theme.muted(' (bye)') : ''}`,
    );
  const more = games.length - screen.scroll - rows.length;
  return (
    <Pane
      {...list}
      title={`Round ${screen.winnersOf} winners`}
      tone="good"
      caption={more > 0 ? `↓ ${more} more` : ''}
    >
      <Drawing
        lines={[
          ...rows,
          ...blankLines(listRows - rows.length),
          theme.muted(' Press Enter to go on'),
        ]}
      />
    </Pane>
  );
}

export function Standings({ view, layout: { list } }: Props): ReactNode {
  const names = shortNames(view.names, list.width - 15);
  const rows = tournamentStandings(view)
    .slice(0, list.height - 2)
    .map(({ place, entrant, wins }) => {
      const row = spread(
        `${String(place).padStart(3)} ${names[entrant]}`,
        `${wins} won `,
        list.width - 2,
      );
      return place === 1 ? theme.gold(row) : row;
    });
  return (
    <Pane {...list} title="Standings">
      <Drawing lines={rows} />
    </Pane>
  );
}
