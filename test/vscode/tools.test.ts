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

it('builds a gun and its eater from the library and the clipboard, runs, copies and saves', async () => {
  const settings = { width: 48, height: 30, edges: 'dead' };
  const vscode = await launch(blank(48, 30, settings));
  const editor = await vscode.openWorld(FILE);
  await editor.press('Pattern library');
  await editor.frame.getByLabel('Search patterns').pressSequentially('gosper gun');
  await editor.frame.getByRole('button', { name: /^Gosper glider gun/ }).click();
  await expect.poll(() => editor.textOf('.pasting span')).toBe('Click to place Gosper glider gun');
  await editor.click(20, 4);

  await vscode.copy('    #N Eater\n    x = 4, y = 4, rule = B3/S23\n    3bo$b3o$o$2o!\n');
  await vscode.press('Ctrl+V');
  await editor.frame.getByText('Click to place Eater').waitFor();
  await vscode.press('Shift+Period');
  await editor.click(8, 20);
  await vscode.press('s');
  await editor.drag([7, 19], [36, 20]);
  await vscode.type('ArrowRight', 'ArrowDown');
  const built = picture(GUN_AND_EATER, settings);
  await expectSaved(vscode, draw(built).join(' '));

  await vscode.type('Equal', 'Equal', 'Equal', 'Enter');
  await expect.poll(() => editor.generation()).toBeGreaterThan(200);
  await vscode.press('Enter');
  await editor.button('Run').waitFor();
  const later = after(await editor.generation(), built);
  expect(after(30, later).cells.equals(later.cells)).toBe(true);
  await vscode.type('Ctrl+A', 'Ctrl+C');
  await expect.poll(() => vscode.clipboard()).toMatch(/^x = 48, y = 30, rule = B3\/S23\r?\n/);
  expect(readWorld(await vscode.clipboard()).world.cells.equals(later.cells)).toBe(true);
  await vscode.press('k');
  await expectSaved(vscode, draw(later).join(' '));
});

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

it('is worked from the keyboard alone, and says what is under the cursor', async () => {
  const vscode = await launch(blank(5, 5));
  const editor = await vscode.openWorld(FILE);
  const heard = (name: string) => editor.frame.getByRole('status', { name }).textContent();
  await vscode.press('ArrowLeft');
  await expect.poll(() => heard('Cursor')).toBe('Column 1, row 2, dead');
  await vscode.type('l', 'd', 'ArrowRight', 'ArrowRight', 'd');
  await expect.poll(() => heard('Cursor')).toBe('Column 3, row 2, alive');
  await vscode.press('Space');
  await expect.poll(() => heard('Generation')).toBe('Generation 1, population 3');
  await vscode.type('r', 'Shift+L');
  await expect.poll(() => editor.focused()).toBe('Search patterns');
  await vscode.page.keyboard.type('block');
  await editor.frame.getByRole('button', { name: /^Block/ }).waitFor();
  await vscode.press('Enter');
  await expect.poll(() => heard('Cursor')).toMatch(/^Placing Block/);
  await vscode.type('ArrowUp', 'ArrowUp', 'd', 'Escape');
  await expectSaved(vscode, '..OO. ..... .OOO. ..... ..OO.');

  await vscode.press('Shift+Slash');
  await expect.poll(() => editor.textOf('#keys')).toContain('Rotate Clockwise >');
  await vscode.press('Escape');
  const unnamed = (await editor.frame.locator('#editor').ariaSnapshot()).match(
    /^\s*- (button|combobox|radio|searchbox|application)(:| \[|$)/gm,
  );
  expect(unnamed).toBeNull();
  await editor.button('Step').focus();
  await vscode.press('Enter');
  await expect.poll(() => heard('Generation')).toMatch(/^Generation 1,/);
  expect(await editor.button('Step').getAttribute('title')).toBe('Step (Space)');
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

it("lists the workspace's patterns, and offers the rule and the size that one needs", async () => {
  const vscode = await launch({ ...blank(4, 4), 'mine/long.rle': '#N <i>Long</i>\nx = 6, y = 1, rule = B36/S23\n6o!' });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Pattern library');
  vscode.write('later.cells', '!Name: Later\nOO\n');
  await editor.frame.getByRole('button', { name: /^Later/ }).waitFor();
  await editor.frame.getByRole('button', { name: /^<i>Long<\/i>/ }).click();
  await expect
    .poll(() => editor.textOf('.notice'))
    .toContain("This pattern is for HighLife, and the world's mode is Conway.");
  await editor.press('Switch to HighLife');
  await editor.press('Grow the World to 64 × 64');
  await expect.poll(() => editor.textOf('.notice')).toBe('');
  await editor.click(0, 0);
  await vscode.press('Ctrl+S');
  await expect.poll(() => JSON.parse(vscode.read(FILE)).cells[0]).toBe(`OOO${'.'.repeat(58)}OOO`);
  expect(JSON.parse(vscode.read(FILE)).rule).toBe('B36/S23');

  await editor.choose('Mode', 'Custom rule…');
  await vscode.quickInput.getByText('After B').waitFor();
  await vscode.answer('b2s7');
  await expect
    .poll(() => editor.textOf('.about'))
    .toBe('B2/S7 A cell is born with 2 live neighbours, and survives with 7 live neighbours.');
});

it('draws with a finger and a pen, pinches with two fingers, and pans with a trackpad', async () => {
  const vscode = await launch(blank(12, 8));
  const editor = await vscode.openWorld(FILE);
  const at = await editor.locator();
  const point = (cell, id = 0) => ({ x: at(...cell)[0], y: at(...cell)[1], id });
  const devices = await vscode.page.context().newCDPSession(vscode.page);
  const touch = (type: string, ...cells) =>
    devices.send('Input.dispatchTouchEvent', { type, touchPoints: cells.map(point) });
  const pen = (type: string, cell) =>
    devices.send('Input.dispatchMouseEvent', {
      type,
      ...point(cell),
      pointerType: 'pen',
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
    });

  await touch('touchStart', [0, 0]);
  await touch('touchMove', [3, 0]);
  await touch('touchEnd');
  await pen('mousePressed', [0, 1]);
  await pen('mouseMoved', [1, 1]);
  await pen('mouseReleased', [1, 1]);
  const drawn = draw(picture('OOOO OO', { width: 12, height: 8 })).join(' ');
  await expect.poll(() => editor.cells()).toBe(drawn);

  await touch('touchStart', [2, 4]);
  await touch('touchStart', [2, 4], [10, 4]);
  await touch('touchMove', [4, 4], [8, 4]);
  await touch('touchEnd');
  const pitch = async (locate) => locate(1, 0)[0] - locate(0, 0)[0];
  await expect.poll(async () => pitch(await editor.locator())).toBeCloseTo((await pitch(at)) / 2, 0);

  const before = (await editor.locator())(0, 0);
  await vscode.page.mouse.move(...before);
  await vscode.page.mouse.wheel(10, 20);
  await expect
    .poll(async () => (await editor.locator())(0, 0).map((value, axis) => Math.round(value - before[axis])))
    .toEqual([-10, -20]);
  await expectSaved(vscode, drawn);
});

it('gives the colours shapes when asked to', async () => {
  const vscode = await launch(
    { [FILE]: worldFile('RGB', { rule: 'cyclical-eating' }) },
    { settings: { 'life.colourShapes': true } },
  );
  const editor = await vscode.openWorld(FILE);
  // A disc reaches no corner, a triangle the lower ones, and a square all four.
  await expect
    .poll(() => Promise.all([0.1, 0.4, 0.9].map((down) => editor.cells(0.1, down))))
    .toEqual(['..B', 'R.B', '.GB']);
});
