// Finds the programs that the browser path needs, and installs those that are missing.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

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

export function chromium() {
  const find = () => process.env.LIFE_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!find() && onPath('apt-get')) {
    const asRoot = (...args: string[]) =>
      process.getuid?.() === 0 ? install('apt-get', args) : install('sudo', ['apt-get', ...args]);
    asRoot('update');
    asRoot('install', '-y', 'chromium', 'fonts-dejavu-core');
  }
  const found = find();
  if (!found) throw new Error('The VS Code tests need Chromium to show code-server. Install it, or set LIFE_CHROMIUM.');
  return found;
}
