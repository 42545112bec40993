import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commitAll } from '../support/git';
import { gifFrames } from '../support/images';
import { after, draw, picture } from '../support/pictures';
import { FLAT, UPRIGHT, launch, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';

it('steps back, scrubs, and goes where the graph is clicked, with the file untouched', async () => {
  const start = ['R . . ......G . . . ...B', { rule: 'cyclical-eating', width: 14, height: 10, seed: 7 }] as const;
  const vscode = await launch({ [FILE]: worldFile(...start) });
  const editor = await vscode.openWorld(FILE);
  async function expectAt(generation: number) {
    await expect
      .poll(async () => [await editor.generation(), await editor.cells()])
      .toEqual([generation, draw(after(generation, picture(...start))).join(' ')]);
  }
  await vscode.goToGeneration('20');
  await expectAt(20);
  await vscode.type('b', 'b');
  await expectAt(18);

  const scrubber = await editor.frame.getByRole('slider', { name: 'Generation' }).boundingBox();
  await vscode.page.mouse.move(scrubber.x + 0.9 * scrubber.width, scrubber.y + 12);
  await vscode.page.mouse.down();
  await vscode.page.mouse.move(scrubber.x + 0.25 * scrubber.width, scrubber.y + 12, { steps: 8 });
  await vscode.page.mouse.up();
  await expectAt(5);

  await vscode.press('Shift+G');
  const graph = editor.frame.getByRole('img', { name: 'Population by generation' });
  await graph.click();
  await expectAt(10);
  const [red, green, blue] = after(10, picture(...start)).cells.census;
  expect(await editor.textOf('.graph')).toBe(`Generation 10: ${red} red, ${green} green, ${blue} blue 0 to 20`);
  expect([await graph.locator('polyline').count(), await vscode.isDirty()]).toEqual([3, false]);
});

it('says why a cell dies, and marks what is about to change', async () => {
  const vscode = await launch({ [FILE]: worldFile('OO..O ..... ..... ..... .....') });
  const editor = await vscode.openWorld(FILE);
  const at = await editor.locator();
  await editor.press('Why?');
  await expect.poll(() => editor.cells(0.48, 0.48)).toBe('O.... O.... ..... ..... O....');
  await vscode.page.mouse.move(...at(4, 0));
  await expect.poll(() => editor.textOf('.why')).toBe('1 live neighbour: dies of underpopulation.');
  // The outlines are in no cell's colour.
  await expect.poll(() => editor.cells(0.02, 0.5)).toMatch(/^\?O\.\?. \?\.\.\?\? \.{5} \.{5} \?\.\.\?\?$/);
});

it('identifies a world and a selection, cancels a long search, and pauses a world that has died', async () => {
  const files = {
    [FILE]: worldFile('.OO OO. .O.', { edges: 'unbounded' }),
    'chaos.life.json': worldFile('OOO OO. .O.', { edges: 'unbounded', rule: 'B2/S' }),
    'pair.life.json': worldFile('O.... .O... ..O.. ...O. ....O', { edges: 'dead' }),
  };
  const vscode = await launch(files, { settings: { 'life.pauseWhenSettled': true } });
  const editor = await vscode.openWorld(FILE);
  await vscode.command('Life: Identify');
  await expect
    .poll(() => editor.textOf('.identity'))
    .toContain(
      'The world at generation 0: Settles at generation 1,103, with a population of 116. 8 × Block xs4_33 6 × Glider xq4_153',
    );
  await vscode.goToGeneration('1103');
  await expect.poll(() => editor.generation()).toBe(1103);
  await vscode.type('Ctrl+A', 'i');
  await expect.poll(() => editor.textOf('.identity')).toContain('The selection at generation 1,103: Already settled');

  const chaos = await vscode.openWorld('chaos.life.json');
  await chaos.press('Identify');
  await expect.poll(() => chaos.textOf('.identity')).toMatch(/searching, at generation [1-9]/);
  await chaos.press('Cancel');
  await expect.poll(() => chaos.textOf('.identity')).toBe('');

  const dying = await vscode.openWorld('pair.life.json');
  await dying.press('Run');
  await expect.poll(() => dying.textOf('.ending')).toBe('Died at 3');
  await dying.button('Run').waitFor();
  expect(await dying.generation()).toBe(3);
});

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
