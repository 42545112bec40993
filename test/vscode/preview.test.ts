import { expect, it } from 'vitest';
import { after, draw, picture } from '../support/pictures';
import { BLINKER, FLAT, UPRIGHT, launch, rowsOf, worldFile } from './workbench/fixtures';

const FILE = 'blinker.life.json';

it.each(['off', 'afterDelay'])('leaves the document alone while it runs, with auto-save %s', async (autoSave) => {
  const glider = ['.O ..O OOO', { width: 12, height: 9 }] as const;
  const settings = { 'files.autoSave': autoSave, 'files.autoSaveDelay': 50 };
  const vscode = await launch({ [FILE]: worldFile(...glider) }, { settings });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(12);
  await editor.press('Pause');
  await editor.button('Run').waitFor();

  const generation = await editor.generation();
  expect(await editor.cells()).toBe(draw(after(generation, picture(...glider))).join(' '));
  expect(await editor.textOf('.preview')).toBe(`Generation ${generation} · the file holds generation 0 Keep Reset`);
  expect(await vscode.isDirty()).toBe(false);
  expect(vscode.read(FILE)).toBe(worldFile(...glider));
});

it('keeps a painted generation as one edit, but not for a click that only focuses', async () => {
  const vscode = await launch(BLINKER);
  const editor = await vscode.openWorld(FILE);
  await editor.press('Step');
  await expect.poll(() => editor.cells()).toBe(FLAT);

  await vscode.command('File: Focus on Files Explorer');
  await editor.click(4, 4);
  await editor.click(0, 0);
  await expect.poll(() => editor.textOf('.notice')).toBe('Generation 1 was kept, with your edit. Undo');
  await vscode.command('File: Save');
  await expect.poll(() => vscode.read(FILE)).toBe(worldFile(`O${FLAT.slice(1)}`, { generation: 1 }));

  await editor.press('Undo');
  await expect.poll(async () => [await editor.generation(), await editor.cells()]).toEqual([0, UPRIGHT]);
});

it('saves the document during a preview, and offers to save the preview too', async () => {
  const vscode = await launch(BLINKER);
  const editor = await vscode.openWorld(FILE);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(2);
  await vscode.press('Ctrl+S');
  await editor.button('Run').waitFor();
  const shown = await editor.generation();
  expect(await editor.textOf('.notice')).toContain(`Saved generation 0; generation ${shown} is not saved.`);
  expect(vscode.read(FILE)).toBe(BLINKER[FILE]);
  await editor.press('Keep and Save');
  await expect.poll(() => vscode.read(FILE)).toBe(worldFile(shown % 2 ? FLAT : UPRIGHT, { generation: shown }));

  await editor.press('Step');
  await vscode.command('File: Save');
  await editor.press('Save as New World');
  const copy = `blinker-generation-${shown + 1}.life.json`;
  await vscode.acceptPath(copy);
  await expect.poll(() => rowsOf(vscode.read(copy))).toBe(shown % 2 ? UPRIGHT : FLAT);
  expect(JSON.parse(vscode.read(FILE)).generation).toBe(shown);
});

it('keeps the generation and the view through a visit to another tab', async () => {
  const vscode = await launch({ ...BLINKER, 'notes.txt': 'elsewhere' });
  const editor = await vscode.openWorld(FILE);
  const fitted = (await editor.locator())(0, 0);
  await editor.press('Step');
  await editor.press('Zoom out');
  await expect.poll(async () => (await editor.locator())(0, 0)).not.toEqual(fitted);
  const zoomed = (await editor.locator())(0, 0);

  await vscode.inExplorer('notes.txt').dblclick();
  await expect.poll(() => vscode.text()).toBe('elsewhere');
  await vscode.page.locator('.tab', { hasText: FILE }).click();
  await editor.canvas.waitFor();
  await expect.poll(async () => [await editor.cells(), (await editor.locator())(0, 0)]).toEqual([FLAT, zoomed]);
});
