import { render } from 'ink-testing-library';
import { expect, onTestFinished } from 'vitest';
import { createServices } from '../../source/services/create';
import { Memory } from '../../source/services/storage/memory';
import { SaveFolder } from '../../source/services/storage/saves/folder';
import { SaveKeeper } from '../../source/services/storage/saves/keeper';
import { Speaker } from '../../source/services/voice/speaker';
import type { Services } from '../../source/state/app/services';
import { initialState, topScreen, type Launch } from '../../source/state/core/app-state';
import type { GameRecord } from '../../source/state/core/records';
import { resumeGame } from '../../source/state/games/start';
import { focusedField } from '../../source/state/setup/fields';
import { unstyled } from '../../source/text/width';
import { App } from '../../source/ui/app/app';
import { scratchFolder } from './folders';
import { KEY } from './terminal';

type Options = {
  game?: GameRecord;
  size?: [number, number];
  hasColor?: boolean;
  isAscii?: boolean;
  home?: string;
  services?: Partial<Services>;
} & Partial<Launch>;

const NAMED_KEYS: Record<string, string> = { ...KEY, tab: '\t', space: ' ', 'ctrl+u': KEY.ctrlU };

const aMenu = (launch: Partial<Launch> = {}) =>
  initialState({
    entropy: 'entropy',
    chosenSeed: 'test',

    ...launch,
  });

/** The menu, or a game. A finished one opens as a replay. */
export const stateWith = (record: GameRecord | undefined, launch: Partial<Launch> = {}) =>
  record ? resumeGame(aMenu(launch), { id: 'game', record, note: undefined }) : aMenu(launch);

/** The app under ink-testing-library, without colour so that marks show as brackets. */
export async function openApp({
  game,
  size = [80, 24],
  hasColor = false,
  isAscii = false,
  home = scratchFolder(),
  services: fakes,
  ...launch
}: Options = {}) {
  const folder = new SaveFolder(() => home);
  const keeper = new SaveKeeper(folder);
  const context = {
    folder,
    keeper,
    memory: new Memory(false, () => home),
    speaker: new Speaker(),
    font: undefined,
    isSaving: true,
  };
  let state = stateWith(game, { ...context.memory.remembered(), paper: 'a4', ...launch });
  let wake = () => {};
  const idle = () => new Promise<void>((resolve) => (wake = resolve));
  const props = {
    initial: state,
    services: { ...createServices(context), ...fakes },
    look: { hasColor, isAscii },
    onIdle: () => void setImmediate(wake),
    onNeeds() {},
    onState: (latest: typeof state) => void (state = latest),
  };
  const view = ([width, height]: [number, number]) => (
    <App {...props} width={width} height={height} />
  );

  const started = idle();
  const ink = render(view(size));
  const close = async () => {
    ink.unmount();
    await keeper.close();
  };
  onTestFinished(close);
  await started;

  const app = {
    home,
    close,
    get state() {
      return state;
    },
    get text() {
      return unstyled(ink.lastFrame() ?? '');
    },
    /** The frame with its colours and styles. */
    get styled() {
      return ink.lastFrame() ?? '';
    },
    resize(next: [number, number]) {
      // The library's own terminal is 100 columns wide.
      Object.defineProperty(ink.stdout, 'columns', { value: next[0], configurable: true });
      ink.rerender(view(next));
    },
    async send(input: string) {
      const done = idle();
      ink.stdin.write(input === KEY.backspace ? '\b' : input);
      await done;
      if (app.text.includes('ERROR')) throw new Error(app.text);
    },
    /** Keys by name, with spaces between. `down*3` repeats one. */
    async press(keys: string) {
      for (const token of keys.split(' ')) {
        const [name, count = '1'] = token.split(/\*(?=\d)/);
        for (let time = 0; time < Number(count); time++) await app.send(NAMED_KEYS[name] ?? name);
      }
    },
    /** Goes down the form to a row, opening the further options if it is among them. */
    async goTo(label: string) {
      for (let step = 0; !new RegExp(`❯ +${label}`).test(app.text); step++) {
        if (step > 40) throw new Error(`There is no ${label} on:\n${app.text}`);
        await app.press(/❯ +More options/.test(app.text) ? 'enter' : 'down');
      }
    },
    /** Goes to a row, and presses some keys there. */
    async at(label: string, keys: string) {
      await app.goTo(label);
      await app.press(keys);
    },
    /** Goes to the form's last row, and presses Enter there. */
    async start() {
      while (focusedField(state, topScreen(state)).kind !== 'start') await app.press('down');
      await app.press('enter');
    },
    async type(text: string) {
      for (const character of text) await app.send(character);
    },
    see: (expected: string | RegExp) => expect.poll(() => app.text).toMatch(expected),
  };
  app.resize(size);
  return app;
}
