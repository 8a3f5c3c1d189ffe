import { Text } from 'ink';
import type { ReactNode } from 'react';
import { describeSave, isTournament } from '../../state/app/saved-games';
import type { SaveSummary } from '../../state/core/tasks';
import { counted } from '../../text/numbers';
import { chosen, List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { useArea } from '../display';
import { type ScreenProps, useStore } from '../store';
import { colors } from '../theme';

const DETAIL_HEIGHT = 5;

export function SavesScreen({ screen: { saves, index } }: ScreenProps<'saves'>): ReactNode {
  const { task } = useStore().state;
  const { width, height } = useArea();
  const save = saves[index];
  return (
    <Page title="Saved games" status={task ? '' : counted(saves.length, 'game')}>
      <Pane
        width={width}
        height={height - DETAIL_HEIGHT}
        title="Last played first"
        isCentred={!save}
      >
        {!save && !task && <Text>No saved games yet.</Text>}
        <List
          items={saves}
          labelOf={describeSave}
          index={index}
          row={(each, isChosen) => <SaveRow save={each} isChosen={isChosen} />}
          onSelect={() => ({ screen: 'saves', type: 'open-game' })}
        />
      </Pane>
      <Pane width={width} height={DETAIL_HEIGHT} title={save?.id} paddingX={1}>
        <Text>{detailOf(save)}</Text>
      </Pane>
    </Page>
  );
}

function SaveRow({ save, isChosen }: { save: SaveSummary; isChosen: boolean }): ReactNode {
  const [mark, color] =
    save.problem !== undefined ? ['✗', colors.bad] : save.finished ? ['✓', colors.good] : ['▸'];
  return (
    <Line {...chosen(isChosen)}>
      <Text color={color}>{mark}</Text> <Muted>{save.playedAt.padEnd(17)}</Muted>{' '}
      {describeSave(save)}
    </Line>
  );
}

function detailOf(save: SaveSummary | undefined): string {
  if (!save) return 'Every game that you play is saved by itself, and listed here.';
  if (save.problem !== undefined) return `${save.problem} The file is left as it is.`;
  const state = save.finished
    ? 'Finished. Enter shows its results, to print, correct or replay.'
    : 'Unfinished. Enter goes on from where it stopped.';
  const series = isTournament(save) ? ', and h shows the table of its season' : '';
  return `${state}\ny sets up another like it${series}.\n${save.about}`;
}
