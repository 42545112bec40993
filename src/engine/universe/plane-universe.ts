import type { Cells, Census } from '../cells/cells';
import { distinctTilesOf, tileCountOf } from '../cells/quadtree';
import type { Run } from '../cells/runs';
import type { Rect } from '../geometry';
import { OutOfMemory, OutOfRange } from '../limits';
import type { Raster } from '../view/raster';
import { settingsOf, type Settings, type World } from '../world/world';
import { HashUniverse } from './hash-universe';
import { Race } from './race';
import { TileUniverse } from './tile-universe';
import type { Budget, Universe } from './universe';

/** Twice the largest bounded world, and half a billion cells. A larger pattern is never expanded. */
const MOST_TILES = 2 ** 17;
/** Leaves room for the blank tiles around the occupied ones, and for growth. */
const TILES_A_MEGABYTE = 256;
/** A pattern with more tiles than this starts on HashLife if most of them are repeats. */
const FEW_TILES = 4096;

/** An unbounded world, which runs on tiles or on HashLife and changes between them as the `Race` tells it to. */
export class PlaneUniverse implements Universe {
  private current: TileUniverse | HashUniverse;
  private readonly settings: Settings;
  private readonly race = new Race();
  private mostTiles: number;

  /** The clock, in milliseconds, decides only which algorithm runs, and so never the cells. */
  constructor(
    world: World,
    private readonly memoryMB: number,
    private readonly clock = (): number => performance.now(),
  ) {
    this.settings = settingsOf(world);
    this.mostTiles = Math.min(MOST_TILES, TILES_A_MEGABYTE * memoryMB);
    const { root } = world.cells;
    const tiles = root ? tileCountOf(root) : 0;
    const suitsTiles = tiles <= this.mostTiles && (!root || tiles <= FEW_TILES || tiles <= 2 * distinctTilesOf(root));
    this.current = new (suitsTiles ? TileUniverse : HashUniverse)(world, memoryMB);
    this.race.begin(tiles);
  }

  get generation(): number {
    return this.current.generation;
  }

  get algorithm(): 'tiles' | 'hashlife' {
    return this.current instanceof TileUniverse ? 'tiles' : 'hashlife';
  }

  advance(generations: number, budget: Budget): void {
    const target = this.generation + generations;
    while (this.generation < target) {
      try {
        if (this.race.lapLeft(target - this.generation) <= 0) this.review(target - this.generation);
        this.runLap(target - this.generation, budget);
      } catch (error) {
        this.rescue(error);
      }
      if (budget.spent()) return;
    }
  }

  paint(runs: readonly Run[]): void {
    this.current.paint(runs);
  }

  census(): Census {
    return this.current.census();
  }

  bounds(): Rect | undefined {
    return this.current.bounds();
  }

  snapshot(): Cells {
    return this.current.snapshot();
  }

  draw(raster: Raster): void {
    this.current.draw(raster);
  }

  private runLap(remaining: number, budget: Budget): void {
    const { current, clock } = this;
    const { generation } = current;
    const start = clock();
    const end = start + this.race.lapLeft(remaining);
    current.advance(remaining, { spent: () => budget.spent() || clock() >= end });
    this.race.record(clock() - start, current.generation - generation);
  }

  private review(remaining: number): void {
    const { current, race } = this;
    if (current instanceof TileUniverse) {
      if (race.shouldTryHashLife(remaining, current.tileCount())) this.toHashLife();
    } else {
      const tiles = current.tileCount(this.mostTiles);
      if (race.hasHashLifeLost(Math.min(current.stride, remaining), tiles)) this.toTiles(tiles);
    }
  }

  /** What is past the limits of one algorithm may be within the other's. Tiles stop short of the last coordinates. */
  private rescue(error: unknown): void {
    const { current } = this;
    if (current instanceof TileUniverse && (error instanceof OutOfMemory || error instanceof OutOfRange)) {
      this.toHashLife();
      this.mostTiles = 0;
    } else if (current instanceof HashUniverse && error instanceof OutOfMemory) {
      const tiles = current.tileCount(this.mostTiles);
      if (tiles === Infinity) throw error;
      this.toTiles(tiles);
    } else throw error;
  }

  private toHashLife(): void {
    const world = this.world();
    this.current = new HashUniverse(world, this.memoryMB);
    this.race.begin(world.cells.root ? tileCountOf(world.cells.root) : 0);
  }

  private toTiles(tiles: number): void {
    this.current = new TileUniverse(this.world(), this.memoryMB);
    this.race.begin(tiles);
  }

  private world(): World {
    return { ...this.settings, generation: this.generation, cells: this.snapshot() };
  }
}
