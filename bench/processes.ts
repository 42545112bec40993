// Work in a process of its own, which starts cold and whose peak memory can be measured.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Timing } from './measure';

export interface Usage extends Timing {
  /** The most that was resident at once. */
  readonly megabytes: number;
}

export function runProcess(command: string, args: readonly string[]): { stdout: string; megabytes: number } {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { stdout, stderr, status, error } = spawnSync('time', ['-f', '%M', command, ...args], options);
  if (error) throw new Error(`Cannot run GNU time (apt-get install time): ${error.message}`);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stderr}`);
  return { stdout, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** Runs one of the tasks of `child.ts`. */
export function runChild(...args: readonly string[]): Usage {
  const { stdout, megabytes } = runProcess(process.execPath, [
    fileURLToPath(new URL('child.mjs', import.meta.url)),
    ...args,
  ]);
  const [seconds, population] = stdout.split(' ');
  return { seconds: Number(seconds), population: BigInt(population), megabytes };
}

/** Lends a path in a folder that is deleted afterwards. */
export function withScratchFile<T>(name: string, use: (path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
  try {
    return use(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
