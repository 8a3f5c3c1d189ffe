import type { ReactNode } from 'react';
import { describeSave } from '../../state/saved-games';
import type { ScreenOf } from '../../state/screens';
import type { SaveSummary } from '../../state/tasks';
import { counted } from '../../text/numbers';
import { padEnd, wrap } from '../../text/width';
import { Lines } from '../components/lines';
import { List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { useArea } from '../display';
import { useStore } from '../store';
import { theme } from '../theme';

const DETAIL_HEIGHT = 5;

export function SavesScreen({ screen }: { screen: ScreenOf<'saves'> }): ReactNode {
  const { saves, task } = useStore().state;
  const { width, height } = useArea();
  const save = saves[screen.index];
  const row = (index: number): string => {
    const entry = saves[index]!;
    const mark =
      entry.problem !== undefined ? theme.bad('✗') : entry.finished ? theme.good('✓') : '▸';
    return `${mark} ${theme.muted(padEnd(entry.playedAt, 17))} ${describeSave(entry)}`;
  };
  return (
    <Page title="Saved games" status={task ? '' : counted(saves.length, 'game')}>
      <Pane width={width} height={height - DETAIL_HEIGHT} title="Last played first">
        {save ? (
          <List count={saves.length} index={screen.index} row={row} />
        ) : (
          <Lines lines={['', task ? '' : '  No saved games yet.']} />
        )}
      </Pane>
      <Pane width={width} height={DETAIL_HEIGHT} title={save?.id}>
        <Lines
          lines={detailOf(save)
            .flatMap((text) => wrap(text, width - 4))
            .map((line) => ` ${line}`)}
        />
      </Pane>
    </Page>
  );
}

function detailOf(save: SaveSummary | undefined): string[] {
  if (!save) return ['Every game that you play is saved by itself, and listed here.'];
  if (save.problem !== undefined) return [`${save.problem} The file is left as it is.`];
  return [
    save.finished
      ? 'Finished. Enter steps through it again, and changes nothing.'
      : 'Unfinished. Enter goes on from where it stopped.',
    save.about,
  ];
}
