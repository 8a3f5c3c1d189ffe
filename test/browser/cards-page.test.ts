import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compact, range } from 'es-toolkit';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { newMachine } from '../support/cli';

const NAME = '<img src=x onerror=alert(1)> & "Zoë"';

async function openCards(flags: string, javaScriptEnabled: boolean) {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'names.txt'), `Ann\n${NAME}\n`);
  writeFileSync(
    join(machine.home, 'words.txt'),
    range(30)
      .map((index) => `</script><b>antidisestablishment ${index}`)
      .join('\n'),
  );
  const { cards, file } = machine.json(
    `cards --roster names.txt --games 2 --out cards.html ${flags}`,
  );
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 340, height: 640 }, javaScriptEnabled });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await page.getByText(NAME).click();
  const card = cards.find(({ name }) => name === NAME);
  return { page, requests, card, form: page.locator(`#card-${card.number}-1`) };
}

test.each(['', '--balls 90', '--words words.txt'])(
  'with scripts off, a player opens their own card on a phone and marks it (%j)',
  async (flags) => {
    const { page, requests, card, form } = await openCards(flags, false);
    expect(await form.locator('label').allInnerTexts()).toEqual(
      compact(card.rows.flat()).map(String),
    );
    await form.locator('input').first().click();
    expect(await form.locator('input:checked').count()).toBe(1);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340);
    expect([requests.length, await page.locator('img, b > b').count()]).toEqual([1, 0]);
  },
);

test('with scripts on, marks are kept over a reload until they are cleared', async () => {
  const { page, form } = await openCards('', true);
  await form.locator('input').nth(3).click();
  await page.reload();
  expect(await form.locator('input').nth(3).isChecked()).toBe(true);
  await form.getByText('Clear marks').click();
  await page.reload();
  expect(await form.locator('input:checked').count()).toBe(0);
});
