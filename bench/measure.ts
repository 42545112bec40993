import { startUniverse } from '../src/engine/universe/start';
import { UNLIMITED } from '../src/engine/universe/universe';
import { populationOf } from '../src/engine/cells/cells';
import type { World } from '../src/engine/world/world';

/** Stepping alone: reading and setting up are not timed, on either side. */
export interface Timing {
  readonly seconds: number;
  readonly population: bigint;
}

/** One line of the report. */
export interface Result {
  readonly work: string;
  readonly against: string;
  readonly ours: number;
  readonly theirs: number;
  /** The least acceptable `theirs / ours`. */
  readonly target: number;
}

export interface Benchmark {
  /** `npm run bench -- NAME` runs only this one. */
  readonly name: string;
  run(): Iterable<Result>;
}

const ROUNDS = 5;
const PATIENCE_SECONDS = 10;

/** The best of five runs, or of as many as start within ten seconds. Other work on a machine only ever adds time. */
export function best(measure: () => Timing): Timing {
  const start = performance.now();
  let fastest = measure();
  for (let round = 1; round < ROUNDS && performance.now() - start < 1000 * PATIENCE_SECONDS; round++) {
    const timing = measure();
    if (timing.seconds < fastest.seconds) fastest = timing;
  }
  return fastest;
}

export function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function timeEngine(world: World, generations: number): Timing {
  return best(() => {
    const universe = startUniverse(world);
    const seconds = secondsFor(() => universe.advance(generations, UNLIMITED));
    return { seconds, population: populationOf(universe.census()) };
  });
}

/** The times of two runs of the same work, which must agree on the result. */
export function agreeing(ours: Timing, theirs: Timing): Pick<Result, 'ours' | 'theirs'> {
  if (ours.population !== theirs.population) {
    throw new Error(`The populations differ: ours is ${ours.population}, theirs ${theirs.population}`);
  }
  return { ours: ours.seconds, theirs: theirs.seconds };
}
