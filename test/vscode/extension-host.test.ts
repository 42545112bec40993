import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, inject, it } from 'vitest';
import { BLINKER } from './workbench/fixtures';
import { driverFor, makeFolder } from './workbench/workbench';

it('passes the extension-host suite', { timeout: 600_000 }, async () => {
  const suite = resolve('build/host-suite.js');
  await build({
    entryPoints: ['test/vscode/host-suite.ts'],
    outfile: suite,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  const host = inject('host');
  const folder = makeFolder(host, { ...BLINKER, 'broken.life.json': '{"egdes": "dead",\n"cells": [".Q"]}' });
  await driverFor(host).runSuite(host, folder, suite);

  const results = Object.entries(JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8')));
  expect(results).not.toEqual([]);
  expect(results.filter(([, outcome]) => outcome !== 'passed')).toEqual([]);
});
