import { expect, it } from 'vitest';
import { readWorld } from '../../src/engine/formats/read';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { newWorld } from '../../src/engine/world/new-world';
import { blockField } from '../support/pictures';
import { launch, worldFile } from './workbench/fixtures';

const FILE = 'world.life.json';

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
