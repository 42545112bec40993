// Finds the programs that the tests need, and installs those that are missing.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { chromium as playwright } from 'playwright-core';

const CODE_SERVER_PREFIX = resolve('.vscode-test/code-server');

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function install(command: string, args: string[]) {
  console.log(`Installing: ${command} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'], env });
}

export function codeServer() {
  const own = join(CODE_SERVER_PREFIX, 'bin', 'code-server');
  const found = process.env.LIFE_CODE_SERVER ?? (existsSync(own) ? own : onPath('code-server'));
  if (found) return found;
  const conda = onPath('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Error(
      'The VS Code tests need desktop VS Code (a display and the internet) or code-server, and neither is here. ' +
        'Install code-server or micromamba, or set LIFE_CODE_SERVER.',
    );
  }
  install(conda, ['create', '-y', '-p', CODE_SERVER_PREFIX, '--override-channels', '-c', 'conda-forge', 'code-server']);
  return own;
}

/** The headless shell is preferred, since it opens a page in half the time. */
export function chromium() {
  const find = () =>
    process.env.LIFE_CHROMIUM ??
    onPath('chromium-headless-shell', 'chromium', 'chromium-browser') ??
    [playwright.executablePath()].find((path) => existsSync(path)) ??
    onPath('google-chrome');
  if (!find() && onPath('apt-get')) {
    const asRoot = (...args: string[]) =>
      process.getuid?.() === 0 ? install('apt-get', args) : install('sudo', ['apt-get', ...args]);
    asRoot('update');
    const hasShell = spawnSync('apt-cache', ['show', 'chromium-headless-shell']).status === 0;
    asRoot('install', '-y', hasShell ? 'chromium-headless-shell' : 'chromium', 'fonts-dejavu-core');
  }
  const found = find();
  if (!found) throw new Error('The tests need Chromium. Install it, or set LIFE_CHROMIUM.');
  return found;
}
