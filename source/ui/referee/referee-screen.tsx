import type { ReactNode } from 'react';
import { nextGame, panelInView } from '../../state/formats/panels';
import { isOver, tournamentView } from '../../state/formats/view';
import { tournamentProgress } from '../../state/formats/words';
import { numbersTables } from '../../state/referee/reducer';
import { GamePage } from '../components/page';
import { useArea } from '../display';
import { Ending } from '../formats/ending';
import { Overview, useOverviewCaption } from '../formats/overview';
import { useRecord, type ScreenProps } from '../store';
import { GamesColumn } from './games-column';
import { refereeLayout } from './layout';

/** The games to be played, beside the standings or the bracket. */
export function RefereeScreen({ screen }: ScreenProps<'referee'>): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const { list, panel } = refereeLayout(useArea(), view);
  const game = nextGame(view, screen.index);
  return (
    <GamePage status={tournamentProgress(record)}>
      {isOver(view) ? (
        <Ending view={view} scroll={screen.scroll} size={list} />
      ) : (
        <GamesColumn
          record={record}
          size={list}
          index={screen.index}
          caption={
            screen.typed &&
            `${numbersTables(record) ? view.tableWord : 'Seed'} number: ${screen.typed}_`
          }
        />
      )}
      <Overview
        view={view}
        panel={panelInView(view, screen)}
        focus={{ game, isMarked: game.canPlay }}
        size={panel}
        caption={useOverviewCaption(view)}
        scroll={isOver(view) ? screen.scroll : undefined}
        champion={screen.panel === undefined ? 'first' : 'if-room'}
      />
    </GamePage>
  );
}
