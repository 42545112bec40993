import { expect, it } from 'vitest';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { newWorld } from '../../src/engine/world/new-world';
import { after, draw, picture } from '../support/pictures';
import { FLAT, UPRIGHT, blank, rowsOf, worldFile } from '../support/worlds';
import { BACKLOG, expectNotified, open } from './workbench/fixtures';

const FILE = 'world.life.json';

async function expectSaved(vscode, rows: string) {
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(rows);
}

it('opens a world, paints it, and saves it with Ctrl+S', async () => {
  const text = `// mine\n${worldFile('O..... ...... ......', { name: '<b>Dot</b>', description: 'One cell.' })}`;
  const vscode = await open({ [FILE]: text });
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
  const vscode = await open({ [FILE]: worldFile('.......... ..........') });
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
  const vscode = await open({ [FILE]: worldFile('.', { width: 10, height: 5 }) });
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

it.each(['off', 'afterDelay'])('leaves the document alone while it runs, with auto-save %s', async (autoSave) => {
  const glider = ['.O ..O OOO', { width: 12, height: 9 }] as const;
  const settings = { 'files.autoSave': autoSave, 'files.autoSaveDelay': 50 };
  const vscode = await open({ [FILE]: worldFile(...glider) }, settings);
  const editor = await vscode.openWorld(FILE);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(12);
  await editor.press('Pause');
  await editor.button('Run').waitFor();

  const generation = await editor.generation();
  expect(await editor.cells()).toBe(draw(after(generation, picture(...glider))).join(' '));
  expect(await editor.textOf('.preview')).toBe(`Generation ${generation} · the document holds generation 0 Keep Reset`);
  expect(await vscode.isDirty()).toBe(false);
  expect(vscode.read(FILE)).toBe(worldFile(...glider));
});

it('saves the document during a preview, and offers to save the preview too', async () => {
  const vscode = await open({ [FILE]: worldFile(UPRIGHT) });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(2);
  await vscode.press('Ctrl+S');
  await editor.button('Run').waitFor();
  const shown = await editor.generation();
  expect(await editor.textOf('.notice')).toContain(`Saved generation 0; generation ${shown} is not saved.`);
  expect(vscode.read(FILE)).toBe(worldFile(UPRIGHT));
  await editor.press('Keep and Save');
  await expect.poll(() => vscode.read(FILE)).toBe(worldFile(shown % 2 ? FLAT : UPRIGHT, { generation: shown }));

  await editor.press('Step');
  await vscode.command('File: Save');
  await editor.press('Save as New World');
  const copy = `world-generation-${shown + 1}.life.json`;
  await vscode.acceptPath(copy);
  await expect.poll(() => rowsOf(vscode.read(copy))).toBe(shown % 2 ? UPRIGHT : FLAT);
  expect(JSON.parse(vscode.read(FILE)).generation).toBe(shown);
});

it('keeps the generation and the view through a visit to another tab', async () => {
  const vscode = await open({ [FILE]: worldFile(UPRIGHT), 'notes.txt': 'elsewhere' });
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

it('takes keys, clicks and undo in the order that they come, each as one step', async () => {
  const vscode = await open({ [FILE]: blank(7, 5, { edges: 'dead' }) });
  const editor = await vscode.openWorld(FILE);
  const at = await editor.locator();
  await editor.press('Fit');
  for (const [key, ...path] of [
    ['u', [0, 0], [3, 3]],
    ['g', [1, 1]],
    ['l', [6, 0], [4, 4]],
    ['e', [0, 0], [0, 1]],
  ]) {
    await vscode.press(key);
    await editor.dragThrough(at, path);
  }
  await vscode.type('Ctrl+A', 'x', 'y', 'Ctrl+Z');
  await expectSaved(vscode, 'O..OOO. O..OOO. .O.OOOO .O.OOOO ..O....');
  await vscode.type('Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z');
  await expectSaved(vscode, 'OOOO... O..O... O..O... OOOO... .......');
  await vscode.type('Shift+S', 'ArrowRight', 'Ctrl+X');
  await expect.poll(() => vscode.clipboard()).toMatch(/^x = 4, y = 4.*\s+4o\$o2bo\$o2bo\$4o!/);
  await vscode.press('Ctrl+Z');
  await editor.press('More for the selection');
  await editor.press('Crop World to Selection');
  await expectSaved(vscode, 'OOOO O..O O..O OOOO');
});

it("fires no key in a field or outside the editor, and leaves VS Code's own alone", async () => {
  const vscode = await open({ [FILE]: worldFile('OO. ...') });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Pattern library');
  await expect.poll(() => editor.focused()).toBe('Search patterns');
  await vscode.type('Ctrl+A', 'x', 'Space', 'Backspace', 'e', 'Ctrl+A', 'Delete', 'g');
  await expect.poll(() => editor.frame.getByLabel('Search patterns').inputValue()).toBe('g');
  await vscode.press('F1');
  await vscode.quickInput.locator('input').pressSequentially('e x');
  await vscode.press('Escape');
  await vscode.moveFocus('workbench.files.action.focusFilesExplorer');
  await vscode.type('e', 'Escape');
  await editor.frame.getByRole('combobox', { name: 'Mode' }).click();
  await vscode.type('Escape', 's', 'p');
  await editor.click(2, 1);
  await expectSaved(vscode, 'OO. ..O');
  expect([await editor.generation(), await editor.textOf('.selected')]).toEqual([0, '']);
  expect(JSON.parse(vscode.read(FILE)).rule).toBe('conway');
  await vscode.press('Ctrl+B');
  await expect.poll(() => vscode.page.locator('.explorer-folders-view').isVisible()).toBe(false);
});

it('loses none of 80 strokes to an auto-save after each', async () => {
  const vscode = await open({ [FILE]: blank(10, 8) }, { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 1 });
  const editor = await vscode.openWorld(FILE);
  const at = await editor.locator();
  for (let count = 0; count < 80; count++) await vscode.page.mouse.click(...at(count % 10, Math.floor(count / 10)));
  await expect.poll(() => rowsOf(vscode.read(FILE)), BACKLOG).toBe(Array(8).fill('O'.repeat(10)).join(' '));
});

it('replaces the drawing for a click on a later generation, but not for one that only focuses', async () => {
  const vscode = await open({ [FILE]: worldFile(UPRIGHT) });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Step');
  await expect.poll(() => editor.cells()).toBe(FLAT);

  await vscode.moveFocus('workbench.files.action.focusFilesExplorer');
  await editor.click(4, 4);
  await editor.click(0, 0);
  await vscode.command('File: Save');
  await expect.poll(() => vscode.read(FILE)).toBe(worldFile(`O${FLAT.slice(1)}`, { generation: 1 }));

  // The button works wherever the focus was.
  await vscode.command('Life: Open as Text');
  await expect.poll(() => vscode.text()).toContain('"generation": 1');
  await editor.press('Restore Drawing');
  await expect.poll(async () => [await editor.generation(), await editor.cells()]).toEqual([0, UPRIGHT]);
  await vscode.page.locator('.view-line').first().click();
  await editor.press('Fit');
  await vscode.press('Ctrl+Z');
  await expect.poll(() => editor.generation()).toBe(1);
});

it("takes no key that is meant for the breadcrumbs, a dialog, or another extension's webview", async () => {
  const vscode = await open({ [FILE]: worldFile(UPRIGHT), 'other.txt': '' });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Fit');
  await vscode.moveFocus('breadcrumbs.focus');
  await vscode.press('Enter');
  await expect.poll(() => vscode.page.locator('.monaco-breadcrumbs-picker').isVisible()).toBe(true);
  await vscode.press('Escape');

  await vscode.command('Life: Export As');
  await vscode.pick('RLE');
  await vscode.quickInput.locator('.monaco-list-row', { hasText: 'other.txt' }).waitFor();
  await vscode.quickInput.getByRole('button', { name: 'OK' }).press('Enter');
  await expectNotified(vscode, 'exported generation 0');

  const known = await vscode.editorNames();
  await vscode.execute('neighbour.chat.focus');
  const message = (await vscode.newWebview(known)).getByLabel('Message');
  await editor.press('Fit');
  await vscode.keysSettled();
  await message.click();
  await vscode.keysSettled();
  await message.pressSequentially('he keeps it');
  expect(await message.inputValue()).toBe('he keeps it');
  await editor.click(0, 0);
  await expectSaved(vscode, `O${UPRIGHT.slice(1)}`);
});

it('leaves the keys to a question that has just opened, until the user clicks the grid', async () => {
  const vscode = await open({ [FILE]: worldFile(UPRIGHT) });
  const editor = await vscode.openWorld(FILE);
  const isAsking = async () => (await vscode.quickInput.locator('input:focus').count()) > 0;
  await vscode.command('Life: Go to Generation');
  await vscode.quickInput.getByText('Type a generation').waitFor();
  // As VS Code itself may, a moment after the palette has closed.
  await editor.canvas.evaluate(() => window.focus());
  await vscode.keysSettled();
  await expect.poll(isAsking).toBe(true);

  await editor.click(0, 4);
  await expect.poll(() => vscode.isDirty()).toBe(true);
  expect(await isAsking()).toBe(false);
  await vscode.answer('+1');
  await expect.poll(() => editor.generation()).toBe(1);
});

it('stops at the memory limit, keeps the last generation, and offers the setting', async () => {
  const chaos = newWorld({ rule: 'B2/S', edges: 'unbounded' }, { seed: 1 });
  const vscode = await open({ [FILE]: writeWorldFile(chaos) }, { 'life.memory': 2 });
  const editor = await vscode.openWorld(FILE);
  await vscode.goToGeneration('1e9');
  await expect.poll(() => editor.textOf('.notice')).toContain('more than the memory limit of 2 MB');
  expect(await editor.generation()).toBeGreaterThan(0);
  await editor.press('Change the Limit');
  await expect.poll(() => vscode.page.locator('.settings-editor').innerText()).toContain('The most memory');
});
