import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { menuItems, type MenuItem } from '../../state/app/menu';
import type { Look } from '../../text/look';
import { Drawing } from '../components/drawing';
import { chosen, List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Line, Lines, Middle, Muted } from '../components/text';
import { AreaContext, TALLEST_BANNER, useArea, useLook, type Area } from '../display';
import { sideBySide } from '../drawing/arrange';
import { drawBitmap } from '../drawing/bitmap';
import { letter, letteringFor } from '../drawing/lettering';
import { useStore, type ScreenProps } from '../store';
import { colors, hueAt, theme } from '../theme';

const NAME = 'PARLOUR';
const GROUP_WIDTH = 12;
const TITLE_WIDTH = 23;

export function MenuScreen({ screen }: ScreenProps<'menu'>): ReactNode {
  const items = menuItems(useStore().state);
  const body = useArea();
  const look = useLook();
  const padding = body.height >= 20 ? 1 : 0;
  const pane = {
    width: Math.min(body.width, items[0]!.digit ? 80 : 100),
    height: items.length + 2 + 2 * padding,
  };
  const groupWidth = body.width >= 80 ? GROUP_WIDTH : 1;
  const above = Math.min(body.height - pane.height, Math.ceil(body.height * 0.55) - 1);
  const dot = (hue: number): ReactNode => <Text color={hueAt(hue).color}>●</Text>;

  return (
    <Page>
      <Box width={body.width} flexDirection="column" alignItems="center">
        <Middle height={above}>
          <Drawing
            lines={drawTitle(
              { width: body.width - 4, height: Math.min(TALLEST_BANNER, above - 2 - padding) },
              look,
            )}
          />
          <Box marginTop={padding}>
            <Text>
              {dot(1)} {dot(0)} <Muted> games for one laptop and a room </Muted> {dot(3)} {dot(4)}
            </Text>
          </Box>
        </Middle>
        <Pane {...pane} isCentred>
          <Box>
            <Box flexDirection="column" width={groupWidth} paddingLeft={1} overflow="hidden">
              <Lines lines={items.map(({ group = ' ' }) => group)} color={colors.muted} />
            </Box>
            <AreaContext value={{ width: pane.width - 2 - groupWidth, height: items.length }}>
              <List
                items={items}
                labelOf={({ title }) => title}
                index={screen.index}
                row={(item, isChosen) => <MenuRow item={item} isChosen={isChosen} />}
                onSelect={(index) => ({ screen: 'menu', type: 'open-item', index })}
              />
            </AreaContext>
          </Box>
        </Pane>
      </Box>
    </Page>
  );
}

type Props = { item: MenuItem; isChosen: boolean };

function MenuRow({ item: { digit, title, detail }, isChosen }: Props): ReactNode {
  return (
    <Line {...chosen(isChosen)}>
      {`${digit ?? ' '}  `}
      <Text bold>{title.padEnd(TITLE_WIDTH)}</Text>
      <Muted>{detail}</Muted>
    </Line>
  );
}

function drawTitle(space: Area, look: Look): string[] {
  const lettering = letteringFor([NAME], space, look);
  if (!lettering) return [theme.selected([...NAME].join(' '))];
  const letters = [...NAME].map((character, index) =>
    drawBitmap(letter(character, lettering)).map((line) => hueAt(index).text(line)),
  );
  return sideBySide(letters, ' '.repeat(lettering.gap));
}
