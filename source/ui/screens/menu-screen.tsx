import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type MenuItem, menuItems } from '../../state/app/menu';
import type { Look } from '../../text/look';
import { Drawing } from '../components/drawing';
import { chosen, List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { type Area, AreaContext, useArea, useLook } from '../display';
import { sideBySide } from '../drawing/arrange';
import { drawBitmap } from '../drawing/bitmap';
import { letter, letteringFor } from '../drawing/lettering';
import { type ScreenProps, useStore } from '../store';
import { hueAt, theme } from '../theme';

const NAME = 'PARLOUR';
const GROUP_WIDTH = 12;
const TITLE_WIDTH = 23;

export function MenuScreen({ screen }: ScreenProps<'menu'>): ReactNode {
  const items = menuItems(useStore().state);
  const body = useArea();
  const look = useLook();
  const padding = body.height >= 20 ? 1 : 0;
  const pane = { width: Math.min(body.width, 80), height: items.length + 2 + 2 * padding };
  const groupWidth = body.width >= 80 ? GROUP_WIDTH : 1;
  const above = Math.min(body.height - pane.height, Math.ceil(body.height * 0.55) - 1);
  const dot = (hue: number): ReactNode => <Text color={hueAt(hue).color}>●</Text>;

  return (
    <Page>
      <Box width={body.width} flexDirection="column" alignItems="center">
        <Box height={above} flexDirection="column" alignItems="center" justifyContent="center">
          <Drawing
            lines={drawTitle({ width: body.width - 4, height: above - 2 - padding }, look)}
          />
          <Box marginTop={padding}>
            <Text>
              {dot(1)} {dot(0)} <Muted> games for one laptop and a room </Muted> {dot(3)} {dot(4)}
            </Text>
          </Box>
        </Box>
        <Pane {...pane} isCentred>
          <Box>
            <Box flexDirection="column" width={groupWidth} paddingLeft={1} overflow="hidden">
              {items.map(({ title, group = ' ' }) => (
                <Muted key={title}>{group}</Muted>
              ))}
            </Box>
            <AreaContext value={{ width: pane.width - 2 - groupWidth, height: items.length }}>
              <List
                count={items.length}
                index={screen.index}
                row={(index, isChosen) => <MenuRow item={items[index]!} isChosen={isChosen} />}
                onSelect={(index) => ({ screen: 'menu', type: 'open-item', index })}
              />
            </AreaContext>
          </Box>
        </Pane>
      </Box>
    </Page>
  );
}

function MenuRow({
  item: { digit, title, detail },
  isChosen,
}: {
  item: MenuItem;
  isChosen: boolean;
}): ReactNode {
  return (
    <Line {...chosen(isChosen)}>
      {`${digit ?? ' '}  `}
      <Text bold>{title.padEnd(digit ? TITLE_WIDTH : 10)}</Text>
      <Muted>{detail}</Muted>
    </Line>
  );
}

function drawTitle(room: Area, look: Look): string[] {
  const lettering = letteringFor([NAME], room, look);
  if (!lettering) return [theme.selected([...NAME].join(' '))];
  const letters = [...NAME].map((character, index) =>
    drawBitmap(letter(character, lettering)).map((line) => hueAt(index).text(line)),
  );
  return sideBySide(letters, ' '.repeat(lettering.gap));
}
