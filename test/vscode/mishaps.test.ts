import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BLINKER, FLAT, UPRIGHT, launch, rowsOf, worldFile } from './workbench/fixtures';
import { LifeEditor } from './workbench/life-editor';

const FILE = 'blinker.life.json';
const PAINTED = `O${UPRIGHT.slice(1)}`;

async function paintedAndRunning(options?) {
  const vscode = await launch(BLINKER, options);
  const editor = await vscode.openWorld(FILE);
  await editor.click(0, 0);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(2);
  return { vscode, editor };
}

it('says so when the engine fails in mid-run, still saves, and recovers from the document', async () => {
  const { vscode, editor } = await paintedAndRunning();
  const [worker] = await LifeEditor.workersIn(vscode.page);
  await worker.evaluate(() => {
    const trapping = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
    ];
    // From now on, the run calls a WebAssembly function whose only instruction is `unreachable`.
    performance.now = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(trapping))).exports.f;
  });
  await expect
    .poll(() => editor.textOf('.error-panel'))
    .toMatch(/^The engine has stopped .*unreachable.* The document is unharmed/);
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(PAINTED);

  await editor.press('Restart from the Document');
  await expect.poll(() => editor.cells()).toBe(PAINTED);
  await editor.click(0, 0);
  await vscode.type('Ctrl+S', 'Space');
  await expect.poll(async () => [rowsOf(vscode.read(FILE)), await editor.cells()]).toEqual([UPRIGHT, FLAT]);
  expect(await LifeEditor.workersIn(vscode.page)).toHaveLength(1);
});

it('keeps unsaved strokes when the file is renamed while it runs', async () => {
  const { vscode } = await paintedAndRunning();
  await vscode.fromMenuOf(FILE, 'Rename...');
  await vscode.page.locator('.explorer-folders-view input').fill('moved.life.json');
  await vscode.press('Enter');
  await expect.poll(() => vscode.page.locator('.tab').allInnerTexts()).toEqual(['moved.life.json']);
  await vscode.page.waitForTimeout(2000);
  const editor = await vscode.newEditor();
  await editor.press('Fit');
  await vscode.press('r');
  await editor.click(4, 4);
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read('moved.life.json'))).toBe(`${PAINTED.slice(0, -1)}O`);
});

it.each([
  ['deleted', (path: string) => rmSync(path)],
  ['moved away', (path: string) => renameSync(path, `${path}.old`)],
])('runs on when the file is %s on disk, and saves it again', async (_, remove) => {
  const { vscode, editor } = await paintedAndRunning();
  remove(join(vscode.folder, FILE));
  await vscode.inExplorer(FILE).waitFor({ state: 'detached' });
  const generation = await editor.generation();
  await expect.poll(() => editor.generation()).toBeGreaterThan(generation);
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(FILE))).toBe(PAINTED);
});

it('shows a change on disk in mid-run, but never lets one overwrite unsaved strokes, or them it', async () => {
  const vscode = await launch(BLINKER);
  const editor = await vscode.openWorld(FILE);
  await editor.press('Run');
  await expect.poll(() => editor.generation()).toBeGreaterThan(2);
  vscode.write(FILE, worldFile('OO. OO. ...'));
  await expect.poll(async () => [await editor.generation(), await editor.cells()]).toEqual([0, 'OO. OO. ...']);

  await editor.click(2, 2);
  await expect.poll(() => vscode.isDirty()).toBe(true);
  vscode.write(FILE, worldFile('O'));
  await vscode.press('Ctrl+S');
  await vscode.notifications.getByText('The content of the file is newer').waitFor();
  expect([await editor.cells(), rowsOf(vscode.read(FILE))]).toEqual(['OO. OO. ..O', 'O']);
});

it('is not disturbed by a formatter that rewrites the file on save', async () => {
  const vscode = await launch(
    { [FILE]: JSON.stringify({ cells: UPRIGHT.split(' ') }) },
    { settings: { 'editor.formatOnSave': true } },
  );
  const editor = await vscode.openWorld(FILE);
  // The formatter starts a little after the editor.
  const saved = async () => {
    await editor.click(4, 4);
    await editor.click(4, 4);
    await vscode.press('Ctrl+S');
    return vscode.read(FILE);
  };
  await expect.poll(saved, { interval: 1000 }).toContain('\n');

  const at = await editor.locator();
  for (let x = 0; x < 5; x++) {
    await vscode.page.mouse.click(...at(x, 0));
    await vscode.press('Ctrl+S');
  }
  await expect
    .poll(async () => [rowsOf(vscode.read(FILE)), await editor.cells()])
    .toEqual(Array(2).fill(`OOOOO${UPRIGHT.slice(5)}`));
});

it('leaves no worker behind when 100 running editors are closed', { timeout: 600_000 }, async () => {
  const vscode = await launch(BLINKER);
  for (let count = 0; count < 100; count++) {
    const editor = await vscode.openWorld(FILE);
    await editor.press('Run');
    expect((await LifeEditor.workersIn(vscode.page)).length).toBeGreaterThan(0);
    await vscode.page.locator('.tab').click({ button: 'middle' });
    await vscode.page.locator('iframe.webview').waitFor({ state: 'detached' });
  }
  await expect.poll(() => LifeEditor.workersIn(vscode.page)).toEqual([]);
});
