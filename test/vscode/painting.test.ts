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
