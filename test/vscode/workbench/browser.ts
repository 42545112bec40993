// code-server is VS Code's own workbench and extension host, shown in a browser.
import { execFileSync, spawn } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { chromium as playwright } from 'playwright-core';
import { VSIX, profileFlags } from './profile';
import { chromium, codeServer } from './programs';

export async function startServer(scratch: string) {
  const executable = codeServer();
  // It needs a newer Node than ours, which conda puts beside it.
  const env = { ...process.env, PATH: dirname(executable) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: '{}' };
  const flags = [...profileFlags(scratch), '--config', join(scratch, 'code-server.yaml')];
  execFileSync(executable, [...flags, '--install-extension', VSIX], { env });

  const quiet = ['--disable-telemetry', '--disable-update-check'];
  const server = spawn(executable, [...flags, ...quiet, '--auth', 'none', '--bind-addr', '127.0.0.1:0'], {
    env,
    detached: true,
  });
  const address = await new Promise<string>((resolve, reject) => {
    let log = '';
    const listen = (chunk) => {
      const [, found] = /listening on http:\/\/([\d.:]+)/.exec((log += chunk)) ?? [];
      if (found) resolve(found);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });
  return { host: { kind: 'browser', address, chromium: chromium() }, stop: () => process.kill(-server.pid, 'SIGKILL') };
}

async function newPage(host, pixelRatio = 1) {
  const browser = await playwright.launch({ executablePath: host.chromium, args: ['--disable-background-networking'] });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: pixelRatio,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  async function close() {
    // Leaving the page tells the server to end its extension host.
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto('about:blank');
    await browser.close();
  }
  return { page, close };
}

/** The server has one profile, so its settings are written again for each window. */
export async function openWindow(host, folder: string, { pixelRatio, userSettings }) {
  profileFlags(host.scratch, { userSettings });
  const window = await newPage(host, pixelRatio);
  await window.page.goto(`http://${host.address}/?folder=${encodeURIComponent(folder)}`);
  return window;
}

export async function runSuite(host, folder: string, suite: string) {
  profileFlags(host.scratch);
  const { page, close } = await newPage(host);
  try {
    const log: string[] = [];
    let exit;
    const exited = new Promise((resolve) => (exit = resolve));
    await page.exposeFunction('codeAutomationExit', exit);
    await page.exposeFunction('codeAutomationLog', (_type, args) => log.push(args.join(' ')));
    const remote = (path: string) => `vscode-remote://${host.address}${path}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(process.cwd())],
      ['extensionTestsPath', remote(suite)],
    ]);
    await page.goto(`http://${host.address}/?${new URLSearchParams({ folder, payload })}`);
    if ((await exited) !== 0) throw new Error(`The suite did not finish:\n${log.join('\n')}`);
  } finally {
    await close();
  }
}
