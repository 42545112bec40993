import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BLINKER, launch, rowsOf } from './workbench/fixtures';

it('makes a new world that survives a split and a reload, and proposes a name at its first save', async () => {
  const vscode = await launch(BLINKER);
  await vscode.command('Life: New World');
  await vscode.pick('Largest Neighbour');
  await vscode.pick('Another size…');
  await vscode.quickInput.getByText('Width and height').waitFor();
  await vscode.answer('4x2');
  await vscode.pick('Blank');
  const first = await vscode.newEditor();
  await first.click(0, 0);
  await vscode.press('Ctrl+Z');
  await vscode.press('Ctrl+Z');
  await first.click(1, 0);

  const known = await vscode.editorNames();
  await vscode.command('View: Split Editor');
  const second = await vscode.newEditor(known);
  await expect.poll(() => second.cells()).toBe('.R.. ....');
  await vscode.command('View: Close Editor');
  await vscode.reload();
  const restored = await vscode.newEditor();
  await restored.click(3, 1);

  await vscode.press('Ctrl+S');
  await vscode.acceptPath('world.life.json');
  await expect.poll(() => rowsOf(vscode.read('world.life.json'))).toBe('.R.. ...R');
  await expect.poll(() => vscode.page.locator('.tab').allInnerTexts()).toEqual(['world.life.json']);
  expect(await vscode.isDirty()).toBe(false);
});

it('opens a copy of a sample, whose preview outlasts its first save', async () => {
  const vscode = await launch({ 'pulsar.life.json': '' });
  await vscode.command('Life: Open Sample');
  await vscode.pick('Pulsar');
  await (await vscode.newEditor()).press('Step');

  const known = await vscode.editorNames();
  await vscode.press('Ctrl+S');
  await vscode.acceptPath('pulsar-2.life.json');
  await expect.poll(() => vscode.read('pulsar-2.life.json')).toBe(readFileSync('samples/pulsar.life.json', 'utf8'));
  const editor = await vscode.newEditor(known);
  await expect.poll(() => editor.textOf('.notice')).toContain('Saved generation 0; generation 1 is not saved.');
});

it("asks before closing a new world that only auto-save has saved, and keeps its name a world file's", async () => {
  const vscode = await launch(BLINKER, { settings: { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 1500 } });
  await vscode.command('Life: Open Sample');
  await vscode.pick('Glider');
  await (await vscode.newEditor()).click(0, 0);
  await expect.poll(() => vscode.isDirty()).toBe(true);
  await expect.poll(() => vscode.isDirty()).toBe(false);

  await vscode.command('View: Close Editor');
  await vscode.answerDialog('Save');
  await vscode.acceptPath('glider.life.json', 'mine.json');
  await expect.poll(() => rowsOf(vscode.read('mine.life.json'))).toMatch(/^O\./);
});
