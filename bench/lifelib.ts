// lifelib, through a small driver on the PATH. docs/performance.md says what that must do.
import { writeFileSync } from 'node:fs';
import { MACROCELL } from '../src/engine/formats/macrocell';
import type { World } from '../src/engine/world/world';
import { best, type Timing } from './measure';
import { runProcess, withScratchFile } from './processes';

/** Its HashLife counts modulo this. */
const MODULUS = 1_000_000_009n;

export function runLifelib(...args: readonly string[]): Timing {
  const { stdout } = runProcess('lifelib', args);
  const [, population, seconds] = /^(\d+) (\S+)$/m.exec(stdout) ?? [];
  if (!population) throw new Error(`lifelib did not run ${args.join(' ')}:\n${stdout}`);
  return { seconds: Number(seconds), population: BigInt(population) };
}

export function timeLifelib(algorithm: 'tiles' | 'hash', world: World, generations: number): Timing {
  return withScratchFile('world.mc', (path) => {
    writeFileSync(path, MACROCELL.write(world));
    return best(() => runLifelib(algorithm, path, String(generations)));
  });
}

export function countedAsLifelib(timing: Timing): Timing {
  return { ...timing, population: timing.population % MODULUS };
}
