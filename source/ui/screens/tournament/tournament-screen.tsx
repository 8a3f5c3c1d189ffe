import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ANIMATIONS } from '../../../state/timing';
import { gameInFocus } from '../../../state/tournament/reducer';
import { scoutedIn, throwsBy } from '../../../state/tournament/scouting';
import { isReseeded, roundOf, tournamentView } from '../../../state/tournament/view';
import { tournamentProgress } from '../../../state/tournament/words';
import { Confetti } from '../../components/confetti';
import { GamePage, useGameCaption } from '../../components/page';
import { useArea } from '../../display';
import { type ScreenProps, useRecord, useStore } from '../../store';
import { Board } from './board';
import { LastGamePane } from './last-game-pane';
import { tournamentLayout } from './layout';
import { ScoutingPane } from './scouting-pane';
import { RoundWinners, SeedList, Standings } from './side-panes';

export function TournamentScreen({ screen }: ScreenProps<'tournament'>): ReactNode {
  const { animation } = useStore().state;
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const body = useArea();
  const layout = tournamentLayout(body, record);
  const { winnersOf, isWide } = screen;
  const status =
    winnersOf === undefined
      ? tournamentProgress(record)
      : `${roundOf(view, winnersOf).heading} · winners`;
  const isReseeding = animation?.name === 'reseeding';
  const game =
    isReseeding || (winnersOf !== undefined && !isWide)
      ? view.lastGame!
      : gameInFocus(view, screen);
  const share = isReseeding ? (animation.frame + 1) / ANIMATIONS.reseeding.frames : 0;
  const reseeding =
    isReseeding || (winnersOf !== undefined && !isWide && isReseeded(view))
      ? { after: game.round, share }
      : undefined;
  const scouted = layout.scouting && scoutedIn(view, gameInFocus(view, screen));
  const Side =
    view.champion !== undefined ? Standings : winnersOf === undefined ? SeedList : RoundWinners;
  return (
    <GamePage status={status}>
      {!isWide && (
        <Box flexDirection="column">
          <Side view={view} screen={screen} size={layout.list} />
          {scouted !== undefined && (
            <ScoutingPane
              name={view.names[scouted]!}
              throws={throwsBy(view, scouted)}
              size={layout.scouting!}
            />
          )}
        </Box>
      )}
      <Board
        view={view}
        focus={{ game, isMarked: isWide || game.canPlay, reseeding }}
        size={isWide ? body : layout.board}
        caption={useGameCaption()}
        crowns={!isWide}
      >
        <Confetti />
      </Board>
      {!isWide && <LastGamePane record={record} size={layout.lastGame} />}
    </GamePage>
  );
}
