// Takes the README's screenshots of the installed extension, into media/.
import { readFileSync, readdirSync } from 'node:fs';
import type { LifeEditor } from '../test/vscode/workbench/life-editor';
import { startHost } from '../test/vscode/workbench/setup';
import { Workbench } from '../test/vscode/workbench/workbench';

const THEMES = { dark: 'Dark Modern', light: 'Light Modern' };

const PICTURES = [
  { name: 'conway', theme: 'dark', sample: 'glider-gun', generation: 130 },
  { name: 'largest-neighbour', theme: 'light', sample: 'territories', generation: 24 },
  { name: 'cyclical-eating', theme: 'dark', sample: 'spirals', generation: 150, inTerminal: true },
] as const;

const samples = Object.fromEntries(readdirSync('samples').map((name) => [name, readFileSync(`samples/${name}`)]));

async function reach(vscode: Workbench, editor: LifeEditor, generation: number): Promise<void> {
  await vscode.goToGeneration(String(generation));
  await editor.button(`Generation ${generation}`).waitFor();
}

const { host, stop } = await startHost();
try {
  for (const picture of PICTURES) {
    const settings = { 'workbench.colorTheme': THEMES[picture.theme], 'files.exclude': { '.vscode': true } };
    const vscode = await Workbench.open(host, samples, { settings, pixelRatio: 1.5 });
    await reach(vscode, await vscode.openWorld(`${picture.sample}.life.json`), picture.generation);
    if ('inTerminal' in picture) {
      await vscode.command('Life: Play in Terminal');
      await vscode.page.locator('.xterm-rows').getByText('Population').waitFor();
      await vscode.page
        .locator('.part.panel')
        .getByLabel(/^Maximize Panel/)
        .click();
    }
    await vscode.page.mouse.move(0, 0);
    await vscode.page.waitForTimeout(2000);
    await vscode.page.screenshot({ path: `media/${picture.name}-${picture.theme}.png` });
    await vscode.close();
  }
} finally {
  stop();
}
