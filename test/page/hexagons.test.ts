import { expect, it } from 'vitest';
import { blank, worldFile } from '../support/worlds';
import { openPage } from './bare-page';

const rule = 'B2/S34H';

/** Runs in the page. Points spread over the canvas's live cells, in the window's coordinates, and clear of their edges. */
function livePoints(canvas: HTMLCanvasElement) {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const box = canvas.getBoundingClientRect();
  const isLive = (x: number, y: number) => data[4 * (y * width + x)] === 0xcc && data[4 * (y * width + x) + 3] === 0xff;
  const points = [];
  for (let y = 3; y < height - 3; y++)
    for (let x = 3; x < width - 3; x++)
      if (isLive(x - 3, y) && isLive(x + 3, y) && isLive(x, y - 3) && isLive(x, y + 3))
        points.push([box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height]);
  // The top and bottom points, and one on each side.
  const across = points.toSorted(([a], [b]) => a - b);
  return points.length === 0 ? [] : [points[0], points.at(-1), across[0], across.at(-1)];
}

it.each([
  [1, { width: 5, height: 4 }, '..... ..O..', '(2, 1)'],
  [1.5, { edges: 'unbounded', origin: [2 ** 50, -(2 ** 50)] }, 'O', `(${2 ** 50}, ${-(2 ** 50)})`],
])('draws a hexagon whose corners the pointer finds, at a pixel ratio of %d', async (pixelRatio, space, rows, cell) => {
  const { editor, page } = await openPage(worldFile(rows, { rule, ...space }), { pixelRatio });
  await expect.poll(() => editor.canvas.evaluate(livePoints)).toHaveLength(4);
  const [top, bottom, left, right] = await editor.canvas.evaluate(livePoints);
  expect(bottom[1] - top[1]).toBeGreaterThan(right[0] - left[0]);
  for (const point of [top, bottom, left, right]) {
    await page.mouse.move(0, 0);
    await expect.poll(() => editor.textOf('.cell')).toBe('');
    await page.mouse.move(...point);
    await expect.poll(async () => (await editor.textOf('.cell')).replace(/,(?=\d)/g, '')).toBe(cell);
  }
});

it('paints hexagons that touch, fills between them, and turns a ghost by a sixth', async () => {
  const { editor, page, type, paste, expectSaved } = await openPage(blank(5, 5, { rule, edges: 'dead' }));
  const box = await editor.canvas.boundingBox();
  // Hexagons are 54 pixels wide here, and rows 47 apart.
  const at = (x: number, y: number) =>
    [box.x + box.width / 2 + 54 * (x - 2 - (y - 2) / 2), box.y + box.height / 2 + 47 * (y - 2)] as const;

  await editor.dragThrough(at, [
    [2, 0],
    [0, 2],
  ]);
  await expectSaved('..O.. .OO.. OO... ..... .....');
  await type('g');
  await page.mouse.click(...at(0, 0));
  await expectSaved('OOO.. OOO.. OO... ..... .....');

  await paste(`x = 3, y = 1, rule = ${rule}\n3o!`);
  await type('Shift+Period');
  await page.mouse.click(...at(3, 3));
  await expectSaved('OOO.. OOO.. OOO.. ...O. ....O');
});

it('changes between squares and hexagons with the rule', async () => {
  const { editor, vscode, type } = await openPage(worldFile('... .O. ...'));
  await expect.poll(() => editor.cells()).toBe('... .O. ...');
  vscode.answers.push(rule);
  await vscode.run('life.chooseRule');
  await expect
    .poll(async () => {
      const [top, , left] = await editor.canvas.evaluate(livePoints);
      return top[0] - left[0];
    })
    .toBeGreaterThan(10);
  await editor.canvas.focus();
  await type('Ctrl+Z');
  await expect.poll(() => editor.cells()).toBe('... .O. ...');
});
