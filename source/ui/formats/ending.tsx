import { compact, uniq } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { loserOf, nameOf, winnerOf } from '../../state/formats/game-view';
import { overallPlaces } from '../../state/formats/standings';
import { allGames, isOver, type TournamentView } from '../../state/formats/view';
import { counted } from '../../text/numbers';
import { Confetti } from '../components/confetti';
import { BigText } from '../components/drawing';
import { Pane } from '../components/pane';
import { Cell, Centred, GOLD, Middle, Muted } from '../components/text';
import { insideBorder, type Area } from '../display';
import { moreBelow } from '../drawing/arrange';
import { fitted } from '../drawing/short-names';
import { useTallestLetters } from '../store';
import { colors } from '../theme';

type Props = { view: TournamentView; size: Area; caption?: string };

/** The rows that the champion's pane needs for a name in large letters. */
export const CHAMPION_HEIGHT = 9;

/** The winner's name as large as it will go. */
export function ChampionPane({ view, size, caption }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const tallest = useTallestLetters();
  const name = nameOf(view.champion, view.names) ?? '';
  const won = allGames(view).filter((game) => winnerOf(game) === view.champion);
  const beaten = uniq(compact(won.map((game) => nameOf(loserOf(game), view.names))));
  const wins = `Beat ${beaten.length > 6 ? counted(beaten.length, 'opponent') : beaten.join(', ')}`;
  return (
    <Pane {...size} tone="gold" caption={caption}>
      <Confetti />
      <Middle height={height} rowGap={height > 10 ? 1 : 0}>
        <Centred color={colors.gold} bold>{`★ Champion: ${name} ★`}</Centred>
        <Box>
          <BigText
            text={name}
            area={{ width: width - 2, height: Math.min(tallest, height - (height > 10 ? 6 : 3)) }}
            color={colors.gold}
          />
        </Box>
        {beaten.length > 0 && <Centred>{wins}</Centred>}
      </Middle>
    </Pane>
  );
}

type EndingProps = { view: TournamentView; scroll: number; size: Area };

/** How much of the window's width the champion's name takes, beside the final standings. */
export const CHAMPION_SHARE = 0.42;

export const hasChampionBeside = (view: TournamentView): boolean =>
  isOver(view) && view.trees.length === 0;

/** The side pane at the end: the champion beside standings, or the final places beside a bracket. */
export function Ending({ view, scroll, size }: EndingProps): ReactNode {
  return hasChampionBeside(view) && view.champion !== undefined ? (
    <ChampionPane view={view} size={size} />
  ) : (
    <FinalPlaces view={view} scroll={scroll} size={size} />
  );
}

export function FinalPlaces({ view, scroll, size }: EndingProps): ReactNode {
  const standings = overallPlaces(view);
  const shown = standings.slice(scroll, scroll + size.height - 2);
  const placeWidth = String(standings.at(-1)!.place).length;
  return (
    <Pane
      {...size}
      title={view.hasStandings ? 'Final places' : 'Standings'}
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
