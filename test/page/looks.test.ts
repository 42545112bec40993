import { expect, it } from 'vitest';
import { worldFile } from '../support/worlds';
import { openPage } from './bare-page';

const BLINKER = '..... ..O.. ..O.. ..O.. .....';
const TRAILS = '..... ..~.. .*O*. ..~.. .....';
const AGE = '..... ..... .*O*. ..... .....';
const PLAIN = '..... ..... .OOO. ..... .....';

async function openBlinker(options = {}) {
  const opened = await openPage(worldFile(BLINKER), options);
  await opened.editor.canvas.focus();
  return { ...opened, expectShown: (rows) => expect.poll(() => opened.editor.shades()).toBe(rows) };
}

it('starts with trails, goes round the looks, and leaves the file alone', async () => {
  const { editor, document, type, expectShown } = await openBlinker();
  await expectShown(BLINKER);
  expect(await editor.button('Look: trails').count()).toBe(0);
  await type('Space');
  await expectShown(TRAILS);
  await type('t');
  await expectShown(AGE);
  await editor.press('Look: age');
  await expectShown(PLAIN);
  await type('t');
  await expectShown(TRAILS);
  expect(document.content).toBe(worldFile(BLINKER));
});

it("draws no trail at the document's generation, nor after Keep or an edit", async () => {
  const { editor, type, expectShown } = await openBlinker();
  await type('Space', 'Space', 'b');
  await expectShown(TRAILS);
  await type('b');
  await expectShown(BLINKER);
  await type('Space', 'k');
  await expectShown(PLAIN);
  await type('Space');
  await expectShown('..... ..*.. .~O~. ..*.. .....');
  await editor.click(0, 0);
  await expectShown('O.... ..O.. ..O.. ..O.. .....');
});

it('follows the setting', async () => {
  const { type, expectShown } = await openBlinker({ settings: { 'life.look': 'age' } });
  await type('Space');
  await expectShown(AGE);
});

it.each([
  ['reduced motion', (page) => page.emulateMedia({ reducedMotion: 'reduce' })],
  ['high contrast', (page) => page.evaluate(() => document.body.classList.add('vscode-high-contrast'))],
])('is plain with %s, until another look is picked', async (_, calm) => {
  const { page, type, expectShown } = await openBlinker();
  await calm(page);
  await type('Space');
  await expectShown(PLAIN);
  await type('t');
  await expectShown(TRAILS);
});
