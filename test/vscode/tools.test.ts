import { expect, it } from 'vitest';
import { readWorld } from '../../src/engine/formats/read';
import { after, draw, picture } from '../support/pictures';
import { launch, rowsOf, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';
const blank = (width: number, height: number, settings = {}) => ({
  [FILE]: worldFile('.', { width, height, ...settings }),
});

async function expectSaved(vscode, rows: string) {
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(rows);
}

const GUN_AND_EATER = `
  ..........................O...
  ........................O.O...
  ..............OO......OO............OO
  .............O...O....OO............OO
  ..OO........O.....O...OO
  ..OO........O...O.OO....O.O
  ............O.....O.......O
  .............O...O
  ..............OO
  . . . . . . . . . . .
  ....................................OO
  ....................................O.O
  ......................................O
  ......................................OO`;

it('takes keys, clicks and undo in the order that they come, each as one step', async () => {
  const vscode = await launch(blank(7, 5, { edges: 'dead' }));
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
  const vscode = await launch({ [FILE]: worldFile('OO. ...') });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Pattern library');
  await vscode.type('Ctrl+A', 'x', 'Space', 'Backspace', 'e', 'Ctrl+A', 'Delete', 'g');
  expect(await editor.frame.getByLabel('Search patterns').inputValue()).toBe('g');
  await vscode.press('F1');
  await vscode.quickInput.locator('input').pressSequentially('e x');
  await vscode.press('Escape');
  await vscode.command('File: Focus on Files Explorer');
  await vscode.type('e', 'Escape');
  await editor.frame.getByRole('combobox', { name: 'Mode' }).click();
  await vscode.type('Escape', 's', 'p');
  await editor.click(2, 1);
  await expectSaved(vscode, 'OO. ..O');
  expect([await editor.generation(), await editor.textOf('.selected')]).toEqual([0, '']);
  expect(JSON.parse(vscode.read(FILE)).rule).toBe('conway');
  await vscode.press('Ctrl+B');
  await vscode.page.locator('.explorer-folders-view').waitFor({ state: 'hidden' });
});
