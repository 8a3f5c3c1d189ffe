import { compact, uniq } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { loserOf, nameOf, winnerOf } from '../../../state/tournament/game-view';
import { allGames, type TournamentView } from '../../../state/tournament/view';
import { counted } from '../../../text/numbers';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { colors } from '../../theme';

type Props = { view: TournamentView; size: Area; caption?: string; children?: ReactNode };

/** The winner's name as large as it will go. `children` are drawn behind it. */
export function ChampionPane({ view, size, caption, children }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const name = nameOf(view.champion, view.names) ?? '';
  const won = allGames(view).filter((game) => winnerOf(game) === view.champion);
  const beaten = uniq(compact(won.map((game) => nameOf(loserOf(game), view.names))));
  const wins = `Beat ${beaten.length > 6 ? counted(beaten.length, 'opponent') : beaten.join(', ')}`;
  return (
    <Pane {...size} tone="gold" caption={caption}>
      {children}
      <Box
        height={height}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        rowGap={height > 8 ? 1 : 0}
      >
        <Centred color={colors.gold} bold>{`★ Champion: ${name} ★`}</Centred>
        <Box>
          <BigText
            text={name}
            area={{ width: width - 2, height: height - (height > 8 ? 6 : 2) }}
            color={colors.gold}
          />
        </Box>
        {beaten.length > 0 && <Centred>{wins}</Centred>}
      </Box>
    </Pane>
  );
}
