import type { ReactNode } from 'react';
import { cardsInRoom } from '../../../state/forms/night-form';
import { programmeRows } from '../../../state/night/programme-editor';
import { expectedOf } from '../../../state/odds';
import type { ScreenOf } from '../../../state/screens';
import { counted } from '../../../text/numbers';
import { padEnd, padStart, spread } from '../../../text/width';
import { Lines } from '../../components/lines';
import { List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea } from '../../display';
import { useOdds } from '../../hooks/use-odds';
import { useStore } from '../../store';
import { theme } from '../../theme';
import { drawPatternPicture } from './pattern-odds';

export function ProgrammeScreen({ screen }: { screen: ScreenOf<'programme'> }): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const rows = programmeRows(state, screen);
  const chosen = rows[screen.index];
  const cards = cardsInRoom(state);
  const odds = useOdds(
    rows.map(({ pattern }) => pattern),
    cards,
  );
  const preview = { width: width >= 80 ? Math.floor(width / 4) : 0, height };
  const listWidth = width - preview.width;

  const columns = (
    game: string,
    pattern: string,
    prize: string,
    calls: string,
    minutes: string,
  ): string =>
    spread(
      `${padEnd(game, 8)} ${padEnd(pattern, 13)} ${prize}`,
      padStart(calls, 6) + padStart(minutes, 8),
      listWidth - 5,
    );
  const row = (index: number): string => {
    const { game, stage, pattern, prize } = rows[index]!;

    return columns(
      stage === 0 ? `Game ${game + 1}` : '  then',
      pattern.title,
      prize || '–',
      ...expectedOf(odds.get(pattern)?.mean, state.secondsPerCall),
    );
  };
  return (
    <Page title="Bingo night" status="Programme">
      <Pane
        width={listWidth}
        height={height}
        title={screen.isLive ? 'Games to come' : 'Programme'}
        caption={`${counted(cards, 'card')}, ${state.secondsPerCall} s a call`}
      >
        <Lines
          lines={[
            theme.muted(
              `  ${chosen ? columns('', 'Pattern', 'Prize', 'calls', 'minutes') : 'No more games are planned. Press n to add one.'}`,
            ),
          ]}
        />
        <List count={rows.length} index={screen.index} height={height - 4} row={row} />
        <Lines lines={[theme.muted('  x removes a stage · o opens a file · P writes one')]} />
      </Pane>
      {preview.width > 0 && (
        <Pane {...preview} title={chosen?.pattern.title}>
          {chosen && <Lines lines={drawPatternPicture(chosen.pattern, insideBorder(preview))} />}
        </Pane>
      )}
    </Page>
  );
}
