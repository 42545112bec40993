// Builds everything into dist/. With --dev, the bundles stay readable and get source maps.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import compileKernels from './scripts/kernels.mjs';
import { noticesFor } from './scripts/notices.mjs';

const isDev = process.argv.includes('--dev');
const { version } = JSON.parse(await readFile('package.json', 'utf8'));

const common = {
  bundle: true,
  target: 'es2023',
  minify: !isDev,
  sourcemap: isDev,
  // jsonc-parser's CommonJS build hides its imports from bundlers.
  mainFields: ['module', 'main'],
  logLevel: 'warning',
  metafile: true,
};

await rm('dist', { recursive: true, force: true });
await compileKernels();

const worker = await build({
  ...common,
  entryPoints: ['src/webview/worker/main.ts'],
  write: false,
  sourcemap: isDev && 'inline',
});

const bundles = await Promise.all([
  // It uses no Node API, so one bundle serves the desktop and the browser.
  build({
    ...common,
    entryPoints: ['src/extension/extension.ts'],
    outdir: 'dist',
    format: 'cjs',
    external: ['vscode'],
  }),
  build({
    ...common,
    entryPoints: ['src/webview/page.tsx'],
    outdir: 'dist/webview',
    loader: { '.ttf': 'file' },
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
  }),
  build({
    ...common,
    entryPoints: { cli: 'src/cli/main.ts' },
    outdir: 'dist',
    platform: 'node',
    banner: { js: '#!/usr/bin/env node' },
    define: {
      LIFE_VERSION: JSON.stringify(version),
      BUILT_IN_WORLD: JSON.stringify(await readFile('samples/pulsar.life.json', 'utf8')),
    },
  }),
]);

await writeFile('dist/NOTICES.txt', noticesFor([worker, ...bundles]));
