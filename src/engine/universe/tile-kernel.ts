import type { Census } from '../cells/cells';
import { TILE_WORDS, planesFor, type Tile } from '../cells/tile';
import { OutOfMemory } from '../limits';
import type { Rule } from '../rules/rule';
import { transitionsOf, type Settings } from '../world/world';
import { Claim, megabytesOf, type Memory } from './allowance';
import { link, stepsFor } from './linking';
import { bytesAllowed, growTo, newMemory } from './memory';

/** The exports of `src/engine/kernel/tiles`, which documents them. */
interface Exports {
  readonly tied: { readonly value: number };
  readonly CENSUS: { readonly value: number };
  layOut(planes: number, radius: number, workBytes: number, capacity: number): void;
  tossCoins(seed: number): void;
  cellsOf(tile: number, phase: number): number;
  link(tile: number, direction: number, other: number): void;
  neighbour(tile: number, direction: number): number;
  setSize(tile: number, width: number, height: number): void;
  setPosition(tile: number, left: number, top: number): void;
  disturb(tile: number): void;
  isAwake(tile: number, phase: number): number;
  retire(tile: number): void;
  stepSome(count: number, most: number, phase: number, generation: number): number;
  countCells(tile: number, phase: number): void;
  isBlank(tile: number): number;
}

/** The tile that is always empty. */
export const VOID = 0;

/** A tile's header in the kernel, and its entries in the maps outside it. */
const OVERHEAD_BYTES = 256;

/** The memory that one tile takes, with both its phases. */
export function bytesOfTile({ states }: Rule): number {
  return OVERHEAD_BYTES + 8 * TILE_WORDS * planesFor(states.length);
}

/** One instance of the tile kernel, set up for a rule, and the memory that holds its tiles. */
export class TileKernel {
  readonly exports: Exports;
  readonly claim: Claim;
  /** The time to step a tile follows this, which for a circuit is its size. */
  readonly gates: number;
  /** One more than the highest tile number in use. */
  count = 0;
  private readonly memory = newMemory();
  private readonly states: number;
  private readonly planes: number;
  private readonly memoryMB: number;
  private readonly tileBytes: number;
  private readonly capacity: number;
  private readonly free: number[] = [];

  constructor(settings: Settings, memory: Memory) {
    const { rule, seed } = settings;
    const { radius } = rule.neighbourhood;
    this.states = rule.states.length;
    this.planes = planesFor(this.states);
    const step = stepsFor(transitionsOf(settings), this.planes, radius).forTiles();
    this.exports = link('tiles', step, this.memory) as Exports;
    this.gates = step.gates;
    this.claim = new Claim(memory);
    this.memoryMB = megabytesOf(memory);
    this.tileBytes = bytesOfTile(rule);
    this.capacity = Math.floor(bytesAllowed(this.memoryMB) / this.tileBytes);
    this.exports.layOut(this.planes, radius, step.workBytes, this.capacity);
    if (step.tossesCoins) this.exports.tossCoins(seed);
    this.exports.setSize(this.allocate(), 64, 64);
  }

  /** Makes sure that so many more tiles can be allocated, or refuses before taking any memory. */
  reserve(tiles: number): void {
    const needed = this.count + tiles - this.free.length;
    if (needed > this.capacity) throw new OutOfMemory(this.memoryMB);
    // Only tiles that have been used count, since pages that are never touched take no memory.
    if (needed > this.count) this.claim.hold(needed * this.tileBytes);
    const { memory } = this;
    if (this.address(needed, 0) <= memory.buffer.byteLength) return;
    const roomy = Math.min(Math.max(needed, 2 * this.count), this.capacity);
    growTo(memory, this.address(roomy, 0));
  }

  /** A blank tile, linked to nothing. */
  allocate(): number {
    this.reserve(1);
    return this.free.pop() ?? this.count++;
  }

  /** The tile must be blank, and linked to nothing. */
  release(tile: number): void {
    this.exports.retire(tile);
    this.free.push(tile);
  }

  /** A window on the kernel's memory, good until the next `reserve` or `allocate`. */
  view(tile: number, phase: number): Tile {
    return new Uint32Array(this.memory.buffer, this.address(tile, phase), this.planes * TILE_WORDS);
  }

  censusOf(tiles: Iterable<{ readonly id: number }>, phase: number): Census {
    const counts = new BigUint64Array(this.memory.buffer, this.exports.CENSUS.value, this.states).fill(0n);
    for (const { id } of tiles) this.exports.countCells(id, phase);
    return Array.from(counts.subarray(1));
  }

  private address(tile: number, phase: number): number {
    return this.exports.cellsOf(tile, phase) >>> 0;
  }
}
