import { expect, it } from 'vitest';
import { readWorld } from '../../src/engine/formats/read';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { newWorld } from '../../src/engine/world/new-world';
import { blockField } from '../support/pictures';
import { launch, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';

it('follows a glider to generation 2^40, and keeps it there', async () => {
  const vscode = await launch({ [FILE]: worldFile('.O. ..O OOO', { edges: 'unbounded' }) });
  const editor = await vscode.openWorld(FILE);
  await vscode.goToGeneration('2^40');
  await expect.poll(() => editor.generation()).toBe(2 ** 40);
  await editor.clickMiddle();
  await expect.poll(() => editor.textOf('.cell')).toBe(`(${2 ** 38 + 1}, ${2 ** 38 + 1})`);
  await vscode.press('Ctrl+S');
  await expect
    .poll(() => JSON.parse(vscode.read(FILE)))
    .toMatchObject({ generation: 2 ** 40, origin: [2 ** 38, 2 ** 38], cells: ['.O.', '.OO', 'OOO'] });
});

it('runs, paints and saves a pattern of 2^56 cells', async () => {
  const vscode = await launch({ [FILE]: writeWorldFile(blockField(30)) });
  const editor = await vscode.openWorld(FILE);
  await vscode.goToGeneration('1e12');
  await expect.poll(() => editor.generation()).toBe(1e12);
  expect(await editor.textOf('.population')).toBe('Population 72,057,594,037,927,936');

  await editor.press('Reset', '.preview');
  for (let step = 0; step < 26; step++) await editor.press('Zoom in');
  await editor.clickMiddle();
  await vscode.press('Ctrl+S');
  await expect
    .poll(() => readWorld(vscode.read(FILE)).world.cells.population)
    .toBeOneOf([2n ** 56n + 1n, 2n ** 56n - 1n]);
});

it('shows the progress of a long jump, and cancels it', async () => {
  const chaos = newWorld({ rule: 'B34/S34', edges: 'unbounded' }, { seed: 1 });
  const vscode = await launch({ [FILE]: writeWorldFile(chaos) });
  const editor = await vscode.openWorld(FILE);
  await vscode.goToGeneration('1e9');
  await expect.poll(() => editor.textOf('.preview')).toBe('Going to generation 1,000,000,000 Cancel');
  await expect.poll(() => editor.generation()).toBeGreaterThan(0);
  await editor.press('Cancel');
  await editor.button('Keep').waitFor();
  expect(await editor.generation()).toBeLessThan(1e9);
});

it('stops at the memory limit, keeps the last generation, and offers the setting', async () => {
  const chaos = newWorld({ rule: 'B2/S', edges: 'unbounded' }, { seed: 1 });
  const vscode = await launch({ [FILE]: writeWorldFile(chaos) }, { settings: { 'life.memory': 2 } });
  const editor = await vscode.openWorld(FILE);
  await vscode.goToGeneration('1e9');
  await expect.poll(() => editor.textOf('.notice')).toContain('more than the memory limit of 2 MB');
  expect(await editor.generation()).toBeGreaterThan(0);
  await editor.press('Change the Limit');
  await vscode.page.locator('.settings-editor').getByText('The most memory').waitFor();
});

it('keeps the cells through a change of edges, and offers edges to a colour mode', async () => {
  const vscode = await launch({ [FILE]: worldFile('... .O. ...') });
  const editor = await vscode.openWorld(FILE);
  await editor.choose('Edges', 'Unbounded');
  await expect.poll(() => editor.textOf('.size')).toBe('1 × 1');
  await editor.choose('Mode', 'Largest Neighbour');
  await vscode.answerDialog('Wrap at 64 × 64');
  await expect.poll(() => editor.textOf('.figures')).toMatch(/Population 1 .* 64 × 64/);
});
