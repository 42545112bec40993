import { expect, it } from 'vitest';
import { launch, rowsOf, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';

it('opens a world, paints it, and saves it with Ctrl+S', async () => {
  const text = `// mine\n${worldFile('O..... ...... ......', { name: '<b>Dot</b>', description: 'One cell.' })}`;
  const vscode = await launch({ [FILE]: text });
  const editor = await vscode.openWorld(FILE);
  await expect.poll(() => editor.cells()).toBe('O..... ...... ......');
  expect(await editor.textOf('.about')).toBe('<b>Dot</b> One cell.');
  expect(await vscode.isDirty()).toBe(false);

  await editor.drag([0, 1], [5, 1]);
  await editor.drag([2, 1], [3, 1], [3, 2]);
  await editor.click(5, 2);
  await expect.poll(() => editor.cells()).toBe('O..... OO..OO .....O');
  await expect.poll(() => editor.textOf('.figures')).toBe('Generation 0 Population 6 6 × 3 (5, 2)');
  await expect.poll(() => vscode.isDirty()).toBe(true);
  expect(vscode.read(FILE)).toBe(text);

  await vscode.press('Ctrl+S');
  await expect.poll(() => vscode.read(FILE)).toBe(text.replace('"......"', '"OO..OO"').replace('"......"', '".....O"'));
  await expect.poll(() => vscode.isDirty()).toBe(false);
});

it('takes a click and an immediate Ctrl+Z or Ctrl+S in that order', async () => {
  const vscode = await launch({ [FILE]: worldFile('.......... ..........') });
  const at = await (await vscode.openWorld(FILE)).locator();
  for (let x = 0; x < 10; x++) {
    await vscode.page.mouse.click(...at(x, 1));
    await vscode.press('Ctrl+Z');
    await vscode.page.mouse.click(...at(x, 0));
    await vscode.press('Ctrl+S');
    await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(`${'O'.repeat(x + 1).padEnd(10, '.')} ..........`);
  }
});

it('makes 50 quick strokes 50 undo steps', async () => {
  const vscode = await launch({ [FILE]: worldFile('.', { width: 10, height: 5 }) });
  const editor = await vscode.openWorld(FILE);
  const at = await editor.locator();
  const firstCells = (count: number) => 'O'.repeat(count).padEnd(50, '.').match(/.{10}/g).join(' ');

  for (let i = 0; i < 50; i++) await vscode.page.mouse.click(...at(i % 10, Math.floor(i / 10)));
  await expect.poll(() => editor.cells()).toBe(firstCells(50));
  for (let left = 49; left >= 0; left--) {
    await vscode.press('Ctrl+Z');
    await expect.poll(() => editor.cells()).toBe(firstCells(left));
  }
  await expect.poll(() => vscode.isDirty()).toBe(false);

  for (let i = 0; i < 37; i++) await vscode.press('Ctrl+Shift+Z');
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(firstCells(37));
});

it('zooms about the pointer, pans and fits, and still paints the cell under the pointer', async () => {
  const vscode = await launch({ [FILE]: worldFile('.', { width: 60, height: 40 }) }, { pixelRatio: 1.5 });
  const editor = await vscode.openWorld(FILE);
  const { mouse } = vscode.page;
  const [x, y] = (await editor.locator())(20, 10);
  const [neighbourX] = (await editor.locator())(22, 10);

  await mouse.move(x, y);
  await mouse.wheel(0, -480);
  await mouse.move(neighbourX, y);
  await expect.poll(() => editor.textOf('.cell')).toMatch(/^\(2[01], 10\)$/);
  await mouse.move(x, y);
  await mouse.down({ button: 'middle' });
  await mouse.move(x + 200, y + 100);
  await mouse.up({ button: 'middle' });
  await mouse.click(x + 200, y + 100);

  await editor.press('Fit');
  await expect
    .poll(async () => (await editor.cells()).replaceAll(' ', ''))
    .toBe('O'.padStart(621, '.').padEnd(2400, '.'));
});

it('changes mode, colours, size and edges, each as one undo step', async () => {
  const vscode = await launch({ [FILE]: worldFile('O.. ... ..O') });
  const editor = await vscode.openWorld(FILE);
  const resize = async (width: string) => {
    await editor.press('Size');
    await editor.frame.getByLabel('Width').fill(width);
    await vscode.press('Enter');
  };

  await editor.choose('Mode', 'Cyclical Eating');
  await expect.poll(() => editor.cells()).toMatch(/^[RGB].. ... ..[RGB]$/);
  await editor.frame.getByLabel('Paint blue').click();
  await editor.click(1, 1);
  await editor.choose('Edges', 'Dead edges');

  await resize('2');
  expect(await vscode.dialog.innerText()).toContain('would cut off 1 live cell');
  await vscode.answerDialog('Cancel');
  await resize('4');
  await expect.poll(() => editor.cells()).toMatch(/^[RGB]... .B.. ..[RGB].$/);
  await resize('2');
  await vscode.answerDialog('Cut and Resize');
  await expect.poll(() => editor.cells()).toMatch(/^[RGB]. .B \.\.$/);

  await editor.press('Fit');
  await vscode.press('Ctrl+S');
  await expect
    .poll(() => JSON.parse(vscode.read(FILE)))
    .toMatchObject({ rule: 'cyclical-eating', edges: 'dead', width: 2 });
  for (let step = 0; step < 5; step++) await vscode.press('Ctrl+Z');
  await vscode.press('Ctrl+S');
  await expect.poll(() => vscode.read(FILE)).toBe(worldFile('O.. ... ..O'));
});

it('randomises anew each time, at the chosen density, and clears', async () => {
  const vscode = await launch({ [FILE]: worldFile('O', { width: 40, height: 25, generation: 9 }) });
  const editor = await vscode.openWorld(FILE);
  const population = async () => (await editor.cells()).split('O').length - 1;

  await editor.press('Randomise');
  await expect.poll(population).toBeGreaterThan(350);
  expect(await editor.generation()).toBe(0);
  const first = await editor.cells();
  await editor.press('Randomise');
  await expect.poll(() => editor.cells()).not.toBe(first);

  await editor.press('Density');
  await editor.frame.getByRole('slider', { name: 'of cells alive' }).fill('100');
  await editor.press('Randomise', '#density');
  await expect.poll(population).toBe(1000);
  await editor.press('Clear');
  await expect.poll(population).toBe(0);
});

it('fits a split of 400 pixels', async () => {
  const vscode = await launch({ [FILE]: worldFile('RGB', { rule: 'largest-neighbour', width: 1000, height: 1000 }) });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Step');
  await vscode.command('View: Close Primary Side Bar');
  const spare = (await editor.canvas.boundingBox()).x;
  await vscode.page.setViewportSize({ width: 400 + Math.round(spare), height: 600 });
  await expect.poll(async () => (await editor.canvas.boundingBox()).width).toBeLessThanOrEqual(400);

  const cutOff = await editor.frame.locator('button, select, input, .figures > *').evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility())
      .filter(
        (element) =>
          element.getBoundingClientRect().right > innerWidth || element.getBoundingClientRect().bottom > innerHeight,
      )
      .map((element) => element.outerHTML),
  );
  expect(cutOff).toEqual([]);
  expect(await editor.button('Keep').isVisible()).toBe(true);
});
