import { Box } from 'ink';
import type { ReactNode } from 'react';
import { menuItems } from '../../state/menu';
import type { ScreenOf } from '../../state/screens';
import { padEnd } from '../../text/width';
import { Lines } from '../components/lines';
import { List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { type Area, type Look, useArea, useLook } from '../display';
import { centred, sideBySide } from '../drawing/arrange';
import { drawBitmap } from '../drawing/bitmap';
import { letter, letteringFor } from '../drawing/lettering';
import { useStore } from '../store';
import { hueAt, theme } from '../theme';

const NAME = 'PARLOUR';
const TITLE_WIDTH = 23;

export function MenuScreen({ screen }: { screen: ScreenOf<'menu'> }): ReactNode {
  const items = menuItems(useStore().state);
  const body = useArea();
  const look = useLook();
  const padding = body.height >= 20 ? 1 : 0;
  const pane = { width: Math.min(body.width - 2, 76), height: items.length + 2 + 2 * padding };
  const above = {
    width: body.width,
    height: Math.min(body.height - pane.height, Math.ceil(body.height * 0.55)),
  };
  const title = drawTitle({ width: body.width - 4, height: above.height - 2 - padding }, look);
  const tagline = `${hueAt(1).text('●')} ${hueAt(0).text('●')}  ${theme.muted('games for one laptop and a room')}  ${hueAt(3).text('●')} ${hueAt(4).text('●')}`;
  const row = (index: number): string => {
    const { digit, title, detail } = items[index]!;
    return `${digit ?? ' '}  ${theme.strong(padEnd(title, digit ? TITLE_WIDTH : 10))}${theme.muted(detail)}`;
  };
  return (
    <Page>
      <Box flexDirection="column">
        <Lines lines={centred([...title, ...(padding ? [''] : []), tagline], above)} />
        <Box marginLeft={Math.floor((body.width - pane.width) / 2)}>
          <Pane {...pane}>
            <Box marginTop={padding}>
              <List count={items.length} index={screen.index} height={items.length} row={row} />
            </Box>
          </Pane>
        </Box>
      </Box>
    </Page>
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
