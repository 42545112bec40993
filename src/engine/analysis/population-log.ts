import { advancing, type Job } from '../jobs';
import type { Memory } from '../universe/allowance';
import { startUniverse } from '../universe/start';
import type { Universe } from '../universe/universe';
import type { World } from '../world/world';

export interface Sample {
  readonly generation: number;
  /** Of each live state. */
  readonly populations: readonly number[];
}

const MOST_SAMPLES = 512;

/** A world's population at even intervals. It runs a universe of its own, since a run or a jump skips generations. */
export class PopulationLog {
  samples: readonly Sample[] = [];
  private readonly universe: Universe;
  private interval = 1;

  constructor(
    private readonly first: World,
    memory: Memory,
  ) {
    this.universe = startUniverse(first, memory);
  }

  dispose(): void {
    this.universe.dispose();
  }

  /** Samples as far as `last` says, which may change meanwhile. */
  *extend(last: () => number): Job<void> {
    const { first, universe } = this;
    for (;;) {
      while (last() - first.generation >= MOST_SAMPLES * this.interval) {
        this.interval *= 2;
        this.samples = this.samples.filter(({ generation }) => (generation - first.generation) % this.interval === 0);
      }
      const next =
        first.generation + Math.ceil((universe.generation - first.generation) / this.interval) * this.interval;
      const due = this.samples.at(-1)?.generation === next ? next + this.interval : next;
      if (due > last()) return;
      yield* advancing(universe, due - universe.generation);
      this.samples = [...this.samples, { generation: due, populations: universe.census().map(Number) }];
    }
  }
}
