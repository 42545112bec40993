import type { Cells, Census, PlacedTile } from '../cells/cells';
import type { Run } from '../cells/runs';
import type { Rect } from '../geometry';
import { liveStates } from '../rules/states';
import { areaOf } from '../topology/space';
import type { Raster } from '../view/raster';
import type { World } from '../world/world';
import type { Memory } from './allowance';
import { startUniverse } from './start';
import type { Budget, Universe } from './universe';

const LONGEST_SIDE = 256;

/**
 * As `startUniverse`, but a small world's rule is not compiled until the world is run or painted, so it can be shown sooner.
 * A world that might be refused, for its size or its table, is started at once, so that it is refused at once.
 */
export function startLazily(world: World, memory: Memory): Universe {
  const { width = 0, height = 0 } = areaOf(world.space) ?? world.cells.bounds ?? {};
  const { source, neighbourhood } = world.rule;
  const isSure = Math.max(width, height) <= LONGEST_SIDE && source === undefined && neighbourhood.radius === 1;
  return isSure ? new LazyUniverse(world, memory) : startUniverse(world, memory);
}

class LazyUniverse implements Universe {
  private started: Universe | undefined;

  constructor(
    private readonly world: World,
    private readonly memory: Memory,
  ) {}

  get generation(): number {
    return (this.started ?? this.world).generation;
  }

  get hasTied(): boolean {
    return this.started?.hasTied ?? false;
  }

  advance(generations: number, budget: Budget): void {
    this.start().advance(generations, budget);
  }

  paint(runs: readonly Run[]): void {
    this.start().paint(runs);
  }

  census(): Census {
    const { rule, cells } = this.world;
    return this.started?.census() ?? liveStates(rule).map((_, at) => cells.census[at] ?? 0n);
  }

  bounds(): Rect | undefined {
    return this.started ? this.started.bounds() : this.world.cells.bounds;
  }

  snapshot(): Cells {
    return this.started?.snapshot() ?? this.world.cells;
  }

  tiles(): Generator<PlacedTile> {
    return (this.started ?? this.world.cells).tiles();
  }

  draw(raster: Raster): void {
    if (this.started) this.started.draw(raster);
    else raster.drawCells(this.world.cells);
  }

  dispose(): void {
    this.started?.dispose();
  }

  private start(): Universe {
    return (this.started ??= startUniverse(this.world, this.memory));
  }
}
