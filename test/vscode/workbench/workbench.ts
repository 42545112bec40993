// A VS Code window, driven as a person would: by keys, clicks and what is on the screen.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import * as browser from './browser';
import * as desktop from './desktop';
import { LifeEditor } from './life-editor';

export type Files = Record<string, string | Uint8Array>;

export function driverFor(host) {
  return host.kind === 'desktop' ? desktop : browser;
}

export function makeFolder(host, files: Files) {
  const folder = join(mkdtempSync(join(host.scratch, 'f')), 'worlds');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export class Workbench {
  constructor(
    readonly page: Page,
    readonly folder: string,
    readonly close: () => Promise<void>,
  ) {}

  static async open(
    host,
    files: Files,
    { settings = {}, userSettings = {}, pixelRatio = 1, prepare = undefined } = {},
  ) {
    const folder = makeFolder(host, { ...files, '.vscode/settings.json': JSON.stringify(settings) });
    prepare?.(folder);
    const { page, close } = await driverFor(host).openWindow(host, folder, { pixelRatio, userSettings });
    page.setDefaultTimeout(30_000);
    const workbench = new Workbench(page, folder, close);
    await workbench.ready();
    return workbench;
  }

  /** A world that is opened before the extension host is up opens as text, so wait for a command to answer. */
  async ready() {
    await this.page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
    await this.command('Life: New World');
    await this.choice('Conway').waitFor({ timeout: 90_000 });
    await this.press('Escape');
  }

  press(keys: string) {
    return this.page.keyboard.press(keys.replace('Ctrl', 'ControlOrMeta'));
  }

  /** One key after another, with no pause. */
  async type(...keys: string[]) {
    for (const key of keys) await this.press(key);
  }

  copy(text: string) {
    return this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  private async findCommand(title: string) {
    for (let attempt = 0; attempt < 20; attempt++) {
      try {
        if (!(await this.quickInput.isVisible())) await this.press('F1');
        await this.quickInput.locator('input').fill(`>${title}`, { timeout: 2000 });
        await this.choice(title).waitFor({ timeout: 2000 });
        return;
      } catch {
        await this.press('Escape');
      }
    }
    throw new Error(`The palette has no command "${title}"`);
  }

  async command(title: string) {
    // An editor that has been asked to take the focus does so a moment later, and would close the palette.
    await this.page.waitForTimeout(300);
    await this.findCommand(title);
    await this.pick(title);
  }

  choice(label: string) {
    return this.quickInput.locator('.monaco-list-row', { has: this.page.getByText(label, { exact: true }) }).first();
  }

  pick(label: string) {
    return this.choice(label).click();
  }

  async answer(text: string) {
    await this.quickInput.locator('input').fill(text);
    await this.press('Enter');
  }

  /** Waits for a save dialog that proposes this file in the workspace, and agrees or gives another name. */
  async acceptPath(name: string, instead?: string) {
    const proposes = (path: string) => document.querySelector('.quick-input-widget input')?.value === path;
    await this.page.waitForFunction(proposes, join(this.folder, name));
    await this.quickInput.locator('.monaco-list-row').first().waitFor();
    if (instead) await this.quickInput.locator('input').fill(join(this.folder, instead));
    await this.quickInput.getByRole('button', { name: 'OK' }).click();
  }

  /** VS Code backs up unsaved changes a second after they stop, and in a browser cannot wait for that itself. */
  async reload() {
    await this.page.locator('.tab.dirty').first().waitFor();
    await this.page.waitForTimeout(3000);
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  inExplorer(name: string) {
    return this.page.locator('.explorer-folders-view').getByText(name, { exact: true });
  }

  async openWorld(name: string) {
    const known = await this.editorNames();
    await this.inExplorer(name).dblclick();
    return this.newEditor(known);
  }

  async fromMenuOf(name: string, item: string) {
    await this.inExplorer(name).click({ button: 'right' });
    // A menu ignores a click that comes too soon after it opens.
    await this.page.getByRole('menuitem', { name: item }).click({ delay: 200 });
  }

  async openWithLife(name: string) {
    const known = await this.editorNames();
    await this.fromMenuOf(name, 'Open With...');
    await this.pick('Life');
    return this.newEditor(known);
  }

  async goToGeneration(text: string) {
    await this.command('Life: Go to Generation');
    await this.quickInput.getByText('Type a generation').waitFor();
    await this.answer(text);
  }

  get dialog() {
    return this.page.locator('.monaco-dialog-box');
  }

  answerDialog(name: string) {
    return this.dialog.getByRole('button', { name, exact: true }).click();
  }

  get notifications() {
    return this.page.locator('.notifications-toasts');
  }

  editorNames() {
    return this.page
      .locator('iframe.webview')
      .evaluateAll((frames) => frames.map((frame) => frame.getAttribute('name')));
  }

  /** Waits for a Life editor other than those that are `known`. */
  async newEditor(known: (string | null)[] = []) {
    const fresh = this.page.locator(`iframe.webview${known.map((name) => `:not([name="${name}"])`).join('')}`).first();
    const frame = this.page
      .frameLocator(`iframe[name="${await fresh.getAttribute('name')}"]`)
      .frameLocator('#active-frame');
    const editor = new LifeEditor(this.page, frame);
    await frame.locator('footer, .error-panel').first().waitFor();
    return editor;
  }

  async isDirty() {
    return (await this.page.locator('.tab.dirty').count()) > 0;
  }

  /** What a text editor shows. */
  async text() {
    const lines = await this.page.locator('.editor-instance .view-line').evaluateAll((all) => {
      const top = (line) => line.getBoundingClientRect().top;
      return all.sort((a, b) => top(a) - top(b)).map((line) => line.textContent);
    });
    return lines.join('\n').replaceAll('\u00a0', ' ');
  }

  async terminalLines() {
    const rows = await this.page.locator('.xterm-rows:visible > div').allTextContents();
    return rows.map((row) => row.replaceAll('\u00a0', ' ').trimEnd());
  }

  read(name: string) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  write(name: string, text: string) {
    writeFileSync(join(this.folder, name), text);
  }
}
