import { expect, it } from 'vitest';
import { cellsOnScreen } from '../support/screen';
import { BLINKER, FLAT, UPRIGHT, launch, rowsOf, worldFile } from './workbench/fixtures';

const FILE = 'blinker.life.json';

/** Open, paint, save, run, and play in the terminal. */
async function doTheMainJob(vscode, name = FILE) {
  const editor = await vscode.openWorld(name);
  await editor.click(2, 2);
  await vscode.press('Ctrl+S');
  await expect.poll(() => rowsOf(vscode.read(name))).toBe('..... ..O.. ..... ..O.. .....');
  await vscode.type('Ctrl+Z', 'Space');
  await expect.poll(() => editor.cells()).toBe(FLAT);
  await vscode.command('Life: Play in Terminal');
  await expect.poll(async () => cellsOnScreen(await vscode.terminalLines(), { width: 5, height: 5 })).toBe(UPRIGHT);
}

it("works in the browser's extension host, samples and new worlds too", async () => {
  const vscode = await launch(BLINKER, {
    userSettings: { 'remote.extensionKind': { 'life-for-vscode.life': ['web'] } },
  });
  // A worker's own record of what it has fetched shows which host has the extension.
  const hasIt = (worker) =>
    worker.evaluate(
      () =>
        typeof importScripts === 'function' &&
        performance.getEntriesByType('resource').some(({ name }) => /life-for-vscode.*extension\.js/.test(name)),
    );
  expect(await Promise.all(vscode.page.workers().map(hasIt))).toContain(true);
  await doTheMainJob(vscode);

  const known = await vscode.editorNames();
  await vscode.command('Life: Open Sample');
  await vscode.pick('Glider');
  await (await vscode.newEditor(known)).click(0, 0);
  await vscode.press('Ctrl+S');
  await vscode.acceptPath('glider.life.json');
  await expect.poll(() => rowsOf(vscode.read('glider.life.json'))).toMatch(/^O\./);
});

it('works in an untrusted workspace, on a name with spaces and other scripts', async () => {
  const name = 'моя 世界 #1 100%.life.json';
  const vscode = await launch(
    { [name]: BLINKER[FILE] },
    {
      userSettings: { 'security.workspace.trust.enabled': true, 'terminal.integrated.allowInUntrustedWorkspace': true },
    },
  );
  await vscode.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await doTheMainJob(vscode, name);
  await vscode.press('s');
  await expect.poll(() => rowsOf(vscode.read('моя 世界 #1 100%-output.life.json'))).toBeOneOf([FLAT, UPRIGHT]);
});

it('plays an untitled text, and opens it as a new world without harming it', async () => {
  const vscode = await launch(BLINKER);
  await vscode.command('File: New Untitled Text File');
  await vscode.page.locator('.editor-instance .view-lines').waitFor();
  await vscode.page.keyboard.type('bo$2bo$3o!');
  await vscode.command('Life: Open as Grid');
  const editor = await vscode.newEditor();
  await expect.poll(() => editor.textOf('.population')).toBe('Population 5');
  await vscode.command('View: Close Editor');
  await expect.poll(() => vscode.text()).toBe('bo$2bo$3o!');
  await vscode.command('Life: Play in Terminal');
  await expect.poll(async () => (await vscode.terminalLines()).join()).toContain('Population 5');
});

it('runs a read-only file, and never changes it', async () => {
  const vscode = await launch(BLINKER, { settings: { 'files.readonlyInclude': { '**/blinker.*': true } } });
  const editor = await vscode.openWorld(FILE);
  await editor.click(0, 0);
  await expect.poll(() => editor.textOf('.notice, .figures')).toMatch(/read-only/i);
  await editor.press('Step');
  await expect.poll(() => editor.cells()).toBe(FLAT);
  expect([await vscode.isDirty(), vscode.read(FILE)]).toEqual([false, BLINKER[FILE]]);
});

it("shows a world's words as text, under a policy that allows no other script and no network", async () => {
  const words = '<img src=x onerror="document.title=1"><script>1</script>';
  const vscode = await launch({
    [FILE]: worldFile(UPRIGHT, { name: words, author: words, description: `${words}\nMore` }),
  });
  const editor = await vscode.openWorld(FILE);
  await editor.press('Pattern library');
  await editor.frame.getByRole('button', { name: /^<img.*3 cells/ }).click();
  await expect.poll(() => editor.textOf('.pasting strong')).toBe(words);
  await editor.frame.locator('.about').click();
  expect(await editor.textOf('#about')).toContain(`${words} By ${words} ${words} More`);
  expect(await editor.frame.locator('#editor').locator('img, script').count()).toBe(0);

  const violations = await editor.canvas.evaluate(async () => {
    const found = new Set();
    document.addEventListener('securitypolicyviolation', (event) => found.add(event.effectiveDirective));
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: '1' }),
      Object.assign(new Image(), { src: 'data:,' }),
    );
    await fetch('data:,').catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return [...found].sort();
  });
  expect(violations).toEqual(['connect-src', 'img-src', 'script-src-elem']);
});

it('has a walkthrough whose pictures load and whose buttons open a sample and play it', async () => {
  const vscode = await launch(BLINKER);
  await vscode.command('Welcome: Open Walkthrough...');
  await vscode.pick('Get Started with Life');
  const picture = vscode.page.getByAltText('A glider gun in the editor');
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await vscode.page.getByRole('button', { name: 'Open Sample', exact: true }).click();
  await vscode.pick('Pulsar');
  expect(await (await vscode.newEditor()).textOf('.population')).toBe('Population 48');
  await vscode.page.locator('.tab', { hasText: 'Welcome' }).click();
  await vscode.page.getByText('Play in the terminal', { exact: true }).click();
  await vscode.page
    .locator('.getting-started-step')
    .getByRole('button', { name: 'Play in Terminal', exact: true })
    .click();
  await expect.poll(async () => (await vscode.terminalLines()).join()).toContain('Pulsar');
});
