import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RLE } from '../src/engine/formats/rle';
import type { World } from '../src/engine/world/world';
import { best, type Timing } from './measure';

/** Runs `bgolly`, and times it by its own stamps: from the first generation it reports to the last. */
export function runGolly(path: string, generations: number, flags: readonly string[]): Timing {
  const steps = ['-m', String(generations), '-i', String(generations)];
  const { stdout, error } = spawnSync('bgolly', [...flags, ...steps, '-b', path], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw new Error(`Cannot run bgolly, which comes with Golly (apt-get install golly): ${error.message}`);
  const reports = Array.from(stdout.matchAll(/^(\S+) [\d,]+\n(\S+) pop ([\d,]+)$/gm));
  const [first, last] = [reports[0], reports.at(-1)];
  if (!first || !last?.[3] || first === last) throw new Error(`bgolly did not run ${path}:\n${stdout}`);
  return { seconds: Number(last[1]) - Number(first[2]), population: BigInt(last[3].replaceAll(',', '')) };
}

export function timeQuickLife(world: World, generations: number): Timing {
  const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
  try {
    const path = join(folder, 'world.rle');
    writeFileSync(path, RLE.write(world).text);
    return best(() => runGolly(path, generations, ['-a', 'QuickLife']));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
