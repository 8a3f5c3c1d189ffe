import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type AddressInfo, createServer } from 'node:net';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { onTestFinished, vi } from 'vitest';

export const SCREEN = { width: 320, height: 568 };

/** A browser's tab, the size of the smallest phone. */
export type Phone = {
  open(file: string): Promise<unknown>;
  tap(selector: string): Promise<unknown>;
  /** Taps twice, quickly, on one spot of the screen, whatever the first tap puts there. */
  doubleTap(selector: string): Promise<unknown>;
  /** A line break is Enter. */
  type(selector: string, text: string): Promise<unknown>;
  reload(): Promise<unknown>;
  read<T>(expression: string): Promise<T>;
};

export async function launchChromium(javaScriptEnabled = true) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  onTestFinished(() => browser.close());
  return browser.newContext({ viewport: SCREEN, javaScriptEnabled });
}

export async function chromiumPhone(context?: Awaited<ReturnType<typeof launchChromium>>) {
  const page = await (context ?? (await launchChromium())).newPage();
  const phone: Phone = {
    open: (file) => page.goto(pathToFileURL(file).href),
    tap: (selector) => page.locator(selector).first().click(),
    doubleTap: (selector) => page.locator(selector).first().dblclick({ delay: 60 }),
    async type(selector, text) {
      await page.fill(selector, text.trimEnd());
      if (text.endsWith('\n')) await page.press(selector, 'Enter');
    },
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
  };
  return { ...phone, page };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Playwright drives only its own build of WebKit, so the system's is sent WebDriver's commands. */
export async function webKitPhone(): Promise<Phone> {
  const port = await freePort();
  const driver = spawn(process.env.WEBKIT_DRIVER!, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
  });
  onTestFinished(() => void driver.kill());
  const send = async (path: string, body?: object, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${JSON.stringify(body)} ${path}`);
    return value;
  };
  await vi.waitFor(() => send('status', undefined, 'GET'), { timeout: 30_000 });
  const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => send(session, undefined, 'DELETE'));

  const read = (expression: string) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  const find = async (value: string) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using: 'css selector', value }))[0]}`;
  await send(`${session}/window/rect`, { width: 600, height: 800 });
  return {
    read,
    // The window cannot be as narrow as a phone, so the page is shown in a frame.
    async open(file) {
      const frame = `${file}.frame.html`;
      writeFileSync(
        frame,
        `<iframe src="${basename(file)}" width="${SCREEN.width}" height="${SCREEN.height}"></iframe>`,
      );
      await send(`${session}/url`, { url: pathToFileURL(frame).href });
      await send(`${session}/frame`, { id: 0 });
    },
    tap: async (selector) => send(`${await find(selector)}/click`, {}),
    async doubleTap(selector) {
      const { x, y } = await read(
        `(document.querySelector('${selector}').scrollIntoView({ block: 'nearest' }), document.querySelector('${selector}').getBoundingClientRect())`,
      );
      const tap = [
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
        { type: 'pause', duration: 80 },
      ];
      const actions = [
        { type: 'pointerMove', x: Math.round(x + 60), y: Math.round(y + 20) },
        ...tap,
        ...tap,
      ];
      await send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'finger', actions }] });
    },
    async reload() {
      await send(`${session}/refresh`, {});
      await send(`${session}/frame`, { id: 0 });
    },
    async type(selector, text) {
      const element = await find(selector);
      await send(`${element}/click`, {});
      await send(`${element}/clear`, {});
      await send(`${element}/value`, { text: text.replace('\n', '\uE007') });
    },
  };
}
