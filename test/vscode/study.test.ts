import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commitAll } from '../support/git';
import { gifFrames } from '../support/images';
import { after, draw, picture } from '../support/pictures';
import { FLAT, UPRIGHT, launch, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';

it('compares with a git commit, the saved file and another world, with the text diff a click away', async () => {
  const colours = { rule: 'largest-neighbour' };
  const vscode = await launch(
    { [FILE]: worldFile('RGB. R...', colours), 'other.rle': 'x = 1, y = 1\no!' },
    { prepare: commitAll },
  );
  vscode.write(FILE, worldFile('RR.. R..B', { ...colours, edges: 'dead' }));
  const editor = await vscode.openWorld(FILE);
  const compare = async (choice: string) => {
    await vscode.command('Life: Compare with…');
    await vscode.pick(choice);
  };
  await compare('Git HEAD');
  await expect
    .poll(() => editor.textOf('.comparison'))
    .toBe('Compared with git HEAD 1 added 1 removed 1 recoloured 2 unchanged Text Diff Edges: wrap → dead');
  expect(await editor.cells(0.48, 0.48)).toBe('=~-. =..+');

  await editor.click(1, 1);
  await compare('The Saved File');
  await expect.poll(() => editor.cells(0.48, 0.48)).toBe('==.. =+.=');
  await compare('other.rle');
  await expect
    .poll(() => editor.textOf('.comparison'))
    .toContain('4 added 0 removed 0 recoloured 1 unchanged Text Diff Mode: Conway → Largest Neighbour');

  await compare('The Saved File');
  await expect.poll(() => editor.textOf('.comparison')).toContain('the saved file');
  await vscode.press('Ctrl+S');
  await expect.poll(() => editor.textOf('.comparison')).toContain('0 added');
  await editor.click(1, 1);
  await editor.press('Text Diff');
  await expect
    .poll(() => vscode.page.locator('.monaco-diff-editor').innerText())
    .toMatch(/R\.\.B[^]*RR\.B|RR\.B[^]*R\.\.B/);
});

it('exports a GIF that loops, and refuses a size that is too large as it is typed', async () => {
  const vscode = await launch({
    [FILE]: worldFile(UPRIGHT),
    'large.life.json': worldFile('O', { width: 1000, height: 1000 }),
  });
  await vscode.fromMenuOf('large.life.json', 'Export Image');
  await vscode.pick('PNG');
  await vscode.pick('Dark');
  await vscode.quickInput.getByText('The side of a cell').waitFor();
  await vscode.answer('20');
  await vscode.quickInput.getByText('past the limit of 67,108,864 pixels').waitFor();
  await vscode.press('Escape');

  await (await vscode.openWorld(FILE)).press('Step');
  await vscode.command('Life: Export Image');
  await vscode.pick('GIF');
  await vscode.pick('Light');
  await vscode.quickInput.getByText('The side of a cell').waitFor();
  await vscode.answer('1');
  await vscode.acceptPath('world.gif');
  await vscode.notifications.getByText('exported 2 generations').waitFor();
  expect(gifFrames(readFileSync(join(vscode.folder, 'world.gif'))).map((rows) => rows.join(' '))).toEqual([
    FLAT,
    UPRIGHT,
  ]);
});
