import { expect, it } from 'vitest';
import { open } from './workbench/fixtures';

it('makes a new rule, shows a mistake in it, and has its world follow once that is mended', async () => {
  const vscode = await open({});
  await vscode.command('Life: New Rule');
  await vscode.quickInput.getByText('Its name').waitFor();
  await vscode.answer('Fuse');
  const world = await vscode.newEditor();

  async function saveWith(count: string) {
    await vscode.execute('workbench.action.focusFirstEditorGroup');
    const lines = vscode.read(`${vscode.root}/Fuse.rule`).split('\n');
    await vscode.execute('cursorTop');
    await vscode.execute('cursorMove', { to: 'down', value: lines.findIndex((line) => line.startsWith('n_states')) });
    await vscode.execute('cursorEndSelect');
    await vscode.execute('type', { text: `n_states:${count}` });
    await vscode.execute('workbench.action.files.save');
  }

  await saveWith('1');
  await vscode.page.locator('.squiggly-error').waitFor();
  await expect.poll(() => world.textOf('body')).toContain('This world keeps the table that it had');
  await saveWith('5');
  await vscode.page.locator('.squiggly-error').waitFor({ state: 'detached' });
  await vscode.backedUp('"n_states:5"');
});
