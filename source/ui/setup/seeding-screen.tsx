import { clamp } from 'es-toolkit';
import type { ReactNode } from 'react';
import { allGames, tournamentView } from '../../state/formats/view';
import { describeFormat } from '../../state/setup/forecast';
import { plannedTournament } from '../../state/setup/seeding';
import { chosen, Rows } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Line } from '../components/text';
import { useArea } from '../display';
import { fitted, widestOf } from '../drawing/short-names';
import { OpeningPane } from '../formats/opening-pane';
import { type ScreenProps, useStore } from '../store';

export function SeedingScreen({ screen }: ScreenProps<'seeding'>): ReactNode {
  const record = plannedTournament(useStore().state);
  const view = tournamentView(record);
  const { width, height } = useArea();
  const { names } = view;
  const firstSeed = view.isRefereed ? 1 : 0;
  const digits = String(firstSeed + names.length - 1).length;
  const side = clamp(widestOf(names) + digits + 7, 22, Math.floor(width * 0.4));
  const game = allGames(view).find(({ seats, isBye }) => !isBye && seats.includes(screen.index));
  const size = { width: width - side, height };
  return (
    <Page title="The draw" status={describeFormat(record)}>
      <Pane width={side} height={height} title="Seeds">
        <Rows
          items={names}
          index={screen.index}
          row={(_, isChosen, seed) => (
            <Line {...chosen(isChosen)}>
              {String(firstSeed + seed).padStart(digits)} {fitted(names, seed, side - digits - 5)}
            </Line>
          )}
        />
      </Pane>
      <OpeningPane view={view} size={size} game={game} />
    </Page>
  );
}
