// Desktop VS Code, downloaded by @vscode/test-electron.
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { _electron } from 'playwright-core';
import { VSIX, profileFlags } from './profile';

export async function download(scratch: string) {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('there is no display (xvfb-run gives one)');
  }
  const executable = await downloadAndUnzipVSCode({ timeout: 15_000 });
  const flags = [...profileFlags(scratch), '--install-extension', VSIX];
  execFileSync(resolveCliPathFromVSCodeExecutablePath(executable), flags, { shell: process.platform === 'win32' });
  return { host: { kind: 'desktop', executable, scratch }, stop: undefined };
}

/** Each window has a profile of its own, so that none restores another's editors. */
function windowFlags({ scratch }, folder: string, userSettings = {}) {
  const profile = profileFlags(mkdtempSync(join(scratch, 'w')), {
    extensions: join(scratch, 'extensions'),
    userSettings,
  });
  return [folder, ...profile, '--skip-welcome', '--skip-release-notes', '--disable-updates'];
}

export async function openWindow(host, folder: string, { pixelRatio, userSettings }) {
  const args = [
    ...windowFlags(host, folder, userSettings),
    '--no-sandbox',
    `--force-device-scale-factor=${pixelRatio}`,
  ];
  const app = await _electron.launch({ executablePath: host.executable, args });
  const page = await app.firstWindow();
  await page.setViewportSize({ width: 1280, height: 800 });
  return { page, close: () => app.close() };
}

export async function runSuite(host, folder: string, suite: string) {
  await runTests({
    vscodeExecutablePath: host.executable,
    extensionDevelopmentPath: process.cwd(),
    extensionTestsPath: suite,
    launchArgs: windowFlags(host, folder),
  });
}
