// Long jumps: against Golly's HashLife, against our own two algorithms, and how soon they can be cancelled.
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { DEFAULT_MEMORY_MB } from '../src/engine/limits';
import { HashUniverse } from '../src/engine/universe/hash-universe';
import { startUniverse } from '../src/engine/universe/start';
import { TileUniverse } from '../src/engine/universe/tile-universe';
import { timeSlice, type Universe } from '../src/engine/universe/universe';
import { JUMPS, RULES, patternPath, readPattern, runGolly } from './golly';
import { agreeing, best, random, secondsFor, timeEngine, timeOnce, type Benchmark } from './measure';
import { runChild, withScratchFile } from './processes';

const HASHLIFE = ['-a', 'HashLife', '-M', '1000'];

const hashlife: Benchmark = {
  name: 'hashlife',
  *run() {
    const ourIdle = runChild('idle').megabytes;
    const theirIdle = withScratchFile('block.rle', (path) => {
      writeFileSync(path, 'x = 2, y = 2\n2o$2o!\n');
      return runGolly(path, 1, HASHLIFE).megabytes;
    });
    const mean = { ours: 1, theirs: 1 };
    for (const [name, power] of JUMPS) {
      const ours = best(() => runChild('run', patternPath(name), String(2 ** power)));
      const theirs = best(() => runGolly(patternPath(name), 2 ** power, HASHLIFE));
      const work = `${basename(name)} to 2^${power}`;
      yield { work, against: 'HashLife', target: 0.5, ...agreeing(ours, theirs) };
      const peaks = { ours: ours.megabytes - ourIdle, theirs: theirs.megabytes - theirIdle };
      yield { work: `${work}, peak memory less idle`, against: 'HashLife', unit: 'MB', limit: 1.5, ...peaks };
      mean.ours *= ours.seconds ** (1 / JUMPS.length);
      mean.theirs *= theirs.seconds ** (1 / JUMPS.length);
    }
    yield { work: 'Those five, geometric mean', against: 'HashLife', target: 1, ...mean };
  },
};

const TABLES = [
  ['Loops/Langtons-Loops.rle', 26],
  ['Loops/Evoloop.rle', 14],
  ['WireWorld/primes.mc', 22],
  ['Self-Rep/Codd/Goucher-replicator.mc.gz', 26],
  ['Self-Rep/Codd/golly-constructor.rle.gz', 25],
] as const;

const tables: Benchmark = {
  name: 'tables',
  *run() {
    const flags = ['-a', 'RuleLoader', '-M', '1000', '-s', `${RULES}/`];
    const ourIdle = runChild('idle').megabytes;
    const mean = { ours: 1, theirs: 1 };
    for (const [name, power] of TABLES) {
      const ours = best(() => runChild('run', patternPath(name), String(2 ** power)));
      const theirs = best(() => runGolly(patternPath(name), 2 ** power, flags));
      const work = `${basename(name)} to 2^${power}`;
      yield { work, against: 'RuleLoader', target: 0.5, ...agreeing(ours, theirs) };
      const peaks = { ours: ours.megabytes - ourIdle, theirs: theirs.megabytes };
      yield { work: `${work}, peak memory less Node's`, against: 'RuleLoader', unit: 'MB', limit: 1.5, ...peaks };
      mean.ours *= ours.seconds ** (1 / TABLES.length);
      mean.theirs *= theirs.seconds ** (1 / TABLES.length);
    }
    yield { work: 'Those five, geometric mean', against: 'RuleLoader', target: 1, ...mean };
  },
};

const switching: Benchmark = {
  name: 'switching',
  *run() {
    for (const [side, power] of [
      [1024, 14],
      [1024, 18],
    ]) {
      const world = random(side, { edges: 'unbounded' });
      const ours = timeEngine(world, 2 ** power);
      const [tiles, hashLife] = [TileUniverse, HashUniverse].map((Algorithm) =>
        agreeing(
          ours,
          best(() => timeOnce(new Algorithm(world, DEFAULT_MEMORY_MB), 2 ** power)),
        ),
      );
      const [against, times] = tiles.theirs < hashLife.theirs ? ['our tiles', tiles] : ['our HashLife', hashLife];
      yield { work: `Random ${side}² patch to 2^${power}`, against: `${against}, the better`, limit: 1.5, ...times };
    }
  },
};

const CANCEL_SECONDS = 0.2;
const JUMP_SECONDS = 15;

/** Runs in the editor's slices of 10 ms, towards a generation that it cannot reach in the time. */
function longestSlice(universe: Universe): number {
  let longest = 0;
  for (const time = timeSlice(1000 * JUMP_SECONDS); !time.spent();) {
    const seconds = secondsFor(() => universe.advance(2 ** 50 - universe.generation, timeSlice(10)));
    longest = Math.max(longest, seconds);
  }
  return longest;
}

const cancelling: Benchmark = {
  name: 'cancelling',
  *run() {
    for (const [name, world] of [
      ['metacatacryst.mc', readPattern('HashLife/metacatacryst.mc')],
      ['random 4096² patch', random(4096, { edges: 'unbounded' })],
      ['random 16384² patch', random(16_384, { edges: 'unbounded' })],
    ] as const) {
      const work = `Longest slice in ${JUMP_SECONDS} s of a jump, ${name}`;
      const ours = longestSlice(startUniverse(world));
      yield { work, against: 'the time to cancel', limit: 1, ours, theirs: CANCEL_SECONDS };
    }
  },
};

export const JUMPING: readonly Benchmark[] = [hashlife, tables, switching, cancelling];
