import { expect, it } from 'vitest';
import { open } from './workbench/fixtures';

const POST = '#C A glider. [[ GPS 5 ]]\nx = 3, y = 3, rule = B3/S23:T7,7\nbo$2bo$3o!\n';

it('labels an RLE file from the keys and from the palette, with auto-save on', async () => {
  const vscode = await open({ 'post.rle': POST }, { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 50 });
  const editor = await vscode.openWithLife('post.rle');
  const field = editor.frame.locator('textarea:focus');
  const expectScripts = (...scripts: string[]) =>
    expect
      .poll(() => vscode.read('post.rle'))
      .toBe(POST.replace('x = ', `${scripts.map((script) => `#C [[ LABEL ${script} ]]\n`).join('')}x = `));

  await vscode.command('Life: Go to Cell');
  await vscode.quickInput.getByText('Type its column').waitFor();
  await vscode.answer('1, 0');
  await expect.poll(() => editor.textOf('footer .cell')).toBe('(1, 0)');
  await vscode.command('Life: Add or Edit Label');
  await field.waitFor();
  await vscode.page.keyboard.type('Keep running\n');
  await expectScripts('-2 -3 32 "Keep running"');

  await editor.drag([1, 0], [3, 5]);
  await expectScripts('0 2 32 "Keep running"');
  await vscode.press('n');
  await field.waitFor();
  await vscode.page.keyboard.type('Glider\n');
  await expectScripts('0 2 32 "Glider"');
  await vscode.type('Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z');
  await expectScripts();
});
