import { expect, test } from 'vitest';
import Compositor from '../../source/terminal/compositor';
import { theme } from '../../source/ui/theme';
import { adapterFor, passesOnClicks } from '../../source/terminal/quirks';
import { openApp } from '../support/app';
import { aBingo } from '../support/games';

const ROW = '╭❯ Zoë ✓ ★ ▇█╮';

test.each([
  ['win32', {}, '┌> Zoë √ * ██┐'],
  ['win32', { WT_SESSION: 'id' }, ROW],
  ['win32', { TERM_PROGRAM: 'vscode' }, ROW],
  ['linux', {}, ROW],
])('on %s with %j, a row is drawn as %s', (platform, env, drawn) => {
  expect(adapterFor({ platform, env })(ROW)).toBe(drawn);
});

test('in Terminal.app a block is a space in reverse, and within reverse a plain one', () => {
  const adapt = adapterFor({ platform: 'darwin', env: { TERM_PROGRAM: 'Apple_Terminal' } });
  const frame = new Compositor({ width: 10, height: 1 });
  frame.write(0, 0, `a██${theme.inverse('b█')}█`, { transformers: [] });
  const [on, off] = ['\x1b[7m', '\x1b[27m'];
  expect(adapt(frame.get().output)).toBe(`a${on}  ${off}${on}b${off} ${on}\x1b[0m${on} ${off}`);
});

test.each([
  ['win32', '20.19.0', false],
  ['win32', '22.16.0', false],
  ['win32', '22.17.0', true],
  ['win32', '23.11.0', false],
  ['win32', '24.1.0', false],
  ['win32', '24.2.0', true],
  ['win32', '25.0.0', true],
  ['darwin', '20.19.0', true],
])('on %s, that Node %s passes on clicks is %s', (platform, node, passes) => {
  expect(passesOnClicks({ platform, versions: { node } })).toBe(passes);
});

test.each([true, false])('clicking is offered only with a mouse: %s', async (hasMouse) => {
  const app = await openApp({ game: aBingo({ human: 'Me' }), hasMouse });
  expect(app.text.includes('click mark')).toBe(hasMouse);
});
