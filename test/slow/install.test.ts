// The command, installed as a user would install it, and run far from the checkout.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { commitAll } from '../support/git';

const TIMEOUT = 600_000;
const scratch = mkdtempSync(join(tmpdir(), 'life-install-'));
const clone = join(scratch, 'clone');
// What `npm test` has set is about this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?:config_(?:local_)?prefix|package_|lifecycle_)/.test(name)),
);
const IS_WINDOWS = process.platform === 'win32';

/** On Windows `npm` and `life` are batch files, which only a shell can start. */
function run(cwd: string, command: string, ...args: string[]) {
  const options = { cwd, env, encoding: 'utf8', stdio: 'pipe' } as const;
  if (!IS_WINDOWS) return execFileSync(command, args, options);
  // In quotes, a bare name would make npm's batch file look for itself in the current folder.
  const words = [command, ...args].map((word) => (/^[\w-]+$/.test(word) ? word : `"${word}"`));
  return execSync(words.join(' '), options);
}

beforeAll(() => {
  const made = ['node_modules', 'build', 'dist', 'coverage', '.vscode-test', '.git'];
  cpSync('.', clone, { recursive: true, filter: (path) => !made.includes(basename(path)) });
  commitAll(clone);
});
afterAll(() => rmSync(scratch, { recursive: true }), TIMEOUT);

function expectToWork(source: string) {
  const prefix = mkdtempSync(join(scratch, 'prefix-'));
  run(scratch, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, source);
  expect(run(prefix, join(prefix, IS_WINDOWS ? 'life.cmd' : 'bin/life'), '-g', '1')).toContain('..OOO...OOO..');
}

it('installs from a git URL', { timeout: TIMEOUT }, () => {
  expectToWork(`git+${pathToFileURL(clone)}`);
});

it('installs from `npm pack`, which holds no source', { timeout: TIMEOUT }, () => {
  const tarball = run(clone, 'npm', 'pack', '--silent').trim().split(/\r?\n/).at(-1);
  const files = run(clone, 'tar', '-tzf', tarball).trim().split(/\r?\n/);
  // npm always adds the file that `main` names, which is the extension's.
  expect(
    files
      .map((path) => basename(path))
      .sort()
      .join(' '),
  ).toBe('LICENSE NOTICES.txt README.md cli.js extension.js package.json');
  expectToWork(join(clone, tarball));
});
