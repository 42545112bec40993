import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const OLD = '{"cells": ["O"]}';
const NOBODY = 65_534;

/** Writes a new world over an old one, as a user who is not root, since root may write anything. */
function overwrite(prepare: (folder: string) => string[] | undefined) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'life-mishap-'));
  onTestFinished(() => {
    fs.chmodSync(folder, 0o700);
    fs.rmSync(folder, { recursive: true });
  });
  fs.copyFileSync('dist/cli.js', join(folder, 'cli.js'));
  fs.writeFileSync(join(folder, 'a.life.json'), OLD);
  fs.chmodSync(folder, 0o777);
  fs.chmodSync(join(folder, 'a.life.json'), 0o666);
  const args = [...(prepare(folder) ?? []), 'cli.js', 'new', '--random', '-o', 'a.life.json'];
  const uid = process.getuid?.() === 0 ? NOBODY : undefined;
  const { status, signal, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', uid });
  return { status, signal, stderr, text: fs.readFileSync(join(folder, 'a.life.json'), 'utf8') };
}

/** The flags that make Node write half of what it is asked to, and then do something else. */
function halfWriting(folder: string, then: string) {
  const script = `const fs = require('fs');
    fs.write = (fd, data, ...rest) => { fs.writeSync(fd, data, 0, data.length >> 1); ${then} };`;
  fs.writeFileSync(join(folder, 'half.cjs'), script);
  return ['--require', './half.cjs'];
}

it('replaces the file when nothing goes wrong', () => {
  expect(overwrite(() => undefined)).toMatchObject({ status: 0, text: expect.stringContaining('"width": 64') });
});

it('leaves the old file whole if it is killed while writing', () => {
  const result = overwrite((folder) => halfWriting(folder, "process.kill(process.pid, 'SIGKILL');"));
  expect(result).toMatchObject({ signal: 'SIGKILL', text: OLD });
});

it.each([
  [
    'the disk fills up',
    (folder) => halfWriting(folder, "rest.at(-1)(Object.assign(new Error('full'), { code: 'ENOSPC' }));"),
  ],
  ['the file is read-only', (folder) => fs.chmodSync(join(folder, 'a.life.json'), 0o444)],
  ['the folder is read-only', (folder) => fs.chmodSync(folder, 0o555)],
])('leaves the old file whole, and says so, if %s', (_, prepare) => {
  expect(overwrite(prepare)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^life: cannot write a.life.json: .+\n$/),
    text: OLD,
  });
});
