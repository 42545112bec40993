import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
export const VSIX = resolve(`${name}-${version}.vsix`);

const SETTINGS = {
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  // A tooltip would cover what is to be clicked next.
  'workbench.hover.delay': 600_000,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'security.workspace.trust.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  // These put the terminal's text, the dialogs and the menus in the page, where a test can reach them.
  'terminal.integrated.gpuAcceleration': 'off',
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
};

/** Makes a profile under `folder`, and returns the flags that select it. */
export function profileFlags(folder: string, { extensions = join(folder, 'extensions'), userSettings = {} } = {}) {
  const user = join(folder, 'user');
  mkdirSync(join(user, 'User'), { recursive: true });
  writeFileSync(join(user, 'User', 'settings.json'), JSON.stringify({ ...SETTINGS, ...userSettings }));
  return ['--user-data-dir', user, '--extensions-dir', extensions];
}
