import bytes from '#wasm/tiles';
import { PLANE_WORDS, type Tile } from '../cells/tile';
import { OutOfMemory } from '../limits';
import { liveStates } from '../rules/rule';
import type { Settings } from '../world/world';
import { Claim, megabytesOf, type Memory } from './allowance';
import { bytesAllowed, growTo } from './memory';

/** The exports of `src/engine/kernel/tiles`, which documents them. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly tied: { readonly value: number };
  layOut(planes: number, capacity: number): void;
  useBirthSurvival(birth: number, survival: number): void;
  useColours(eating: boolean, seed: number): void;
  cellsOf(tile: number, phase: number): number;
  link(tile: number, direction: number, other: number): void;
  neighbour(tile: number, direction: number): number;
  setSize(tile: number, width: number, height: number): void;
  setPosition(tile: number, left: number, top: number): void;
  disturb(tile: number): void;
  retire(tile: number): void;
  stepAll(count: number, phase: number, generation: number): number;
  population(tile: number, phase: number, plane: number): number;
  isBlank(tile: number): number;
}

/** The tile that is always empty. */
export const VOID = 0;

/** A tile's header in the kernel, and its entries in the maps outside it. */
const OVERHEAD_BYTES = 256;

let compiled: object | undefined;

/** One instance of the tile kernel, set up for a rule, and the memory that holds its tiles. */
export class TileKernel {
  readonly exports: Exports;
  readonly planes: number;
  readonly claim: Claim;
  /** One more than the highest tile number in use. */
  count = 0;
  private readonly memoryMB: number;
  private readonly tileBytes: number;
  private readonly capacity: number;
  private readonly free: number[] = [];

  constructor({ rule, seed }: Settings, memory: Memory) {
    compiled ??= new WebAssembly.Module(bytes);
    this.exports = new WebAssembly.Instance(compiled).exports as Exports;
    this.planes = liveStates(rule).length;
    this.claim = new Claim(memory);
    this.memoryMB = megabytesOf(memory);
    this.tileBytes = OVERHEAD_BYTES + 8 * PLANE_WORDS * this.planes;
    this.capacity = Math.floor(bytesAllowed(this.memoryMB) / this.tileBytes);
    this.exports.layOut(this.planes, this.capacity);

    const { transition } = rule;
    if (transition.kind === 'birth-survival') this.exports.useBirthSurvival(transition.birth, transition.survival);
    else this.exports.useColours(transition.kind === 'cyclical-eating', seed);

    this.exports.setSize(this.allocate(), 64, 64);
  }

  /** Makes sure that so many more tiles can be allocated, or refuses before taking any memory. */
  reserve(tiles: number): void {
    const needed = this.count + tiles - this.free.length;
    if (needed > this.capacity) throw new OutOfMemory(this.memoryMB);
    // Only tiles that have been used count, since pages that are never touched take no memory.
    if (needed > this.count) this.claim.hold(needed * this.tileBytes);
    const { memory } = this.exports;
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
    return new Uint32Array(this.exports.memory.buffer, this.address(tile, phase), this.planes * PLANE_WORDS);
  }

  private address(tile: number, phase: number): number {
    return this.exports.cellsOf(tile, phase) >>> 0;
  }
}
