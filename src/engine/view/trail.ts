import { DEAD, TILE_SIDE, TILE_WORDS, blankTile, liveWord, lowestBit, type Tile } from '../cells/tile';
import type { Point } from '../geometry';
import type { Rule } from '../rules/rule';
import { hasManyStates } from '../rules/states';
import type { Universe } from '../universe/universe';
import { FRESHEST_TRAIL, shadeOf, type Look } from './looks';
import { Raster, type Picture } from './raster';

const TILE_CELLS = TILE_SIDE * TILE_SIDE;
/** A world of 2,048 × 2,048 cells, for which the stamps take 16 MB. */
const MOST_PATCHES = 1024;
/** How many births and deaths can be taken back. They take 8 bytes each. */
const MOST_CHANGES = 2 ** 21;
/** What it costs to remember a generation at all, in changes. */
const CHANGES_A_GENERATION = 32;
const LAST_STAMP = 2 ** 31 - 1;
const NO_CELLS = blankTile();

/** The past of one tile. Its cells are numbered row by row, which is also their order among the bits of `live`. */
interface Patch extends Point {
  /** Its place in the list of patches. */
  readonly index: number;
  readonly live: Int32Array;
  /** When each cell was last born or last died, in generations since the trail began. 0 is never. */
  stamps: Int32Array | undefined;
  /** The stamp of the last generation in which it may have had live cells. */
  seen: number;
}

type Source = Pick<Universe, 'generation' | 'tiles'>;

/** When each cell of a run was last born or last died. It must be shown every generation, and can go back. */
export class Trail {
  private patches: Patch[] = [];
  /** By top and then by left. */
  private places = new Map<number, Map<number, Patch>>();
  private start = 0;
  /** The stamp of the present generation. There is none while the trail is empty. */
  private now: number | undefined;
  /** By stamp, oldest first: for each cell that changed, its number among all the patches' cells and its stamp before. */
  private readonly changes = new Map<number, Int32Array>();
  private changeCount = 0;
  private scratch = new Int32Array(2 * TILE_CELLS);

  /** The generation that it has been brought to, unless it is empty. */
  get generation(): number | undefined {
    return this.now === undefined ? undefined : this.start + this.now;
  }

  clear(): void {
    this.patches = [];
    this.places = new Map();
    this.now = undefined;
    this.changes.clear();
    this.changeCount = 0;
  }

  /**
   * Takes in a generation. Unless that is the next one and there is room for it, the trail starts afresh there.
   * If even the live cells alone are too widely spread, it is left empty and this returns false.
   */
  record(source: Source): boolean {
    const { now } = this;
    const isNext = now !== undefined && now < LAST_STAMP && source.generation === this.start + now + 1;
    return (isNext && this.extend(source, now + 1)) || this.begin(source);
  }

  remembers(generation: number): boolean {
    const back = (this.generation ?? -Infinity) - generation;
    return back >= 0 && back <= this.changes.size;
  }

  /** Goes back to a generation that it remembers. */
  rewind(generation: number): void {
    for (let now = this.now ?? 0; this.start + now > generation; this.now = --now) {
      const changes = this.forget(now);
      for (let at = 0; at < changes.length; at += 2) {
        const number = changes[at] ?? 0;
        const patch = this.patches[Math.floor(number / TILE_CELLS)];
        if (!patch?.stamps) continue;
        const cell = number % TILE_CELLS;
        patch.live[cell >> 5] = (patch.live[cell >> 5] ?? 0) ^ (1 << (cell & 31));
        patch.stamps[cell] = changes[at + 1] ?? 0;
      }
    }
    for (const patch of this.patches) patch.seen = this.now ?? 0;
  }

  /** The shades to lay over a picture of the trail's own generation, if there are any. Many states keep their colours. */
  shades({ viewport, states }: Picture, look: Look, rule: Rule): Picture | undefined {
    const { now } = this;
    const [showsDead, showsLive] = [look === 'trails', look !== 'plain' && !hasManyStates(rule)];
    if (!now || !(showsDead || showsLive)) return undefined;
    const raster = new Raster(viewport);
    const shades = raster.states;
    const { columns, rows, block } = viewport;
    const shift = Math.log2(Math.min(block, TILE_SIDE));
    for (const { x, y, live, stamps } of this.patches) {
      if (!stamps || !raster.shows(x, y, TILE_SIDE)) continue;
      const [left, top] = [Math.floor((x - viewport.x) / block), Math.floor((y - viewport.y) / block)];
      for (let cell = 0; cell < TILE_CELLS; cell++) {
        const stamp = stamps[cell] ?? 0;
        if (stamp === 0) continue;
        const column = left + ((cell % TILE_SIDE) >> shift);
        const row = top + ((cell / TILE_SIDE) >> shift);
        if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
        const at = row * columns + column;
        const shade = shadeOf((((live[cell >> 5] ?? 0) >>> (cell & 31)) & 1) === 1, now - stamp);
        // A trail never hides a live cell that shares its block.
        const isShown = shade > FRESHEST_TRAIL ? showsLive : showsDead && states[at] === DEAD;
        if (isShown && shade > (shades[at] ?? 0)) shades[at] = shade;
      }
    }
    return { viewport, states: shades };
  }

  private begin(source: Source): boolean {
    this.clear();
    for (const { x, y, tile } of source.tiles()) {
      const patch = this.patchAt(x, y);
      if (!patch) {
        this.clear();
        return false;
      }
      for (let word = 0; word < TILE_WORDS; word++) patch.live[word] = liveWord(tile, word);
    }
    [this.start, this.now] = [source.generation, 0];
    return true;
  }

  private extend(source: Source, stamp: number): boolean {
    let length = 0;
    for (const { x, y, tile } of source.tiles()) {
      const patch = this.patchAt(x, y);
      if (!patch) return false;
      patch.seen = stamp;
      length = this.update(patch, tile, stamp, length);
    }
    for (const patch of this.patches) {
      const hasDiedOut = patch.seen === stamp - 1;
      if (hasDiedOut) length = this.update(patch, NO_CELLS, stamp, length);
    }
    this.now = stamp;
    this.changes.set(stamp, this.scratch.slice(0, length));
    this.changeCount += length / 2 + CHANGES_A_GENERATION;
    while (this.changeCount > MOST_CHANGES) this.forget(stamp - this.changes.size + 1);
    return true;
  }

  /** Stamps the cells that have changed, and lists them in `scratch` from `length` on. Returns the list's new length. */
  private update(patch: Patch, tile: Tile, stamp: number, length: number): number {
    if (length + 2 * TILE_CELLS > this.scratch.length) {
      const larger = new Int32Array(2 * this.scratch.length);
      larger.set(this.scratch);
      this.scratch = larger;
    }
    const { scratch } = this;
    const { live, index } = patch;
    for (let word = 0; word < TILE_WORDS; word++) {
      let changed = liveWord(tile, word) ^ (live[word] ?? 0);
      if (changed === 0) continue;
      live[word] = (live[word] ?? 0) ^ changed;
      const stamps = (patch.stamps ??= new Int32Array(TILE_CELLS));
      for (; changed !== 0; changed &= changed - 1) {
        const cell = 32 * word + lowestBit(changed);
        scratch[length++] = index * TILE_CELLS + cell;
        scratch[length++] = stamps[cell] ?? 0;
        stamps[cell] = stamp;
      }
    }
    return length;
  }

  private forget(stamp: number): Int32Array {
    const changes = this.changes.get(stamp) ?? new Int32Array();
    this.changes.delete(stamp);
    this.changeCount -= changes.length / 2 + CHANGES_A_GENERATION;
    return changes;
  }

  /** Nothing, if it would be one too many. */
  private patchAt(x: number, y: number): Patch | undefined {
    let row = this.places.get(y);
    if (!row) this.places.set(y, (row = new Map<number, Patch>()));
    let patch = row.get(x);
    if (!patch && this.patches.length < MOST_PATCHES) {
      patch = { x, y, index: this.patches.length, live: new Int32Array(TILE_WORDS), stamps: undefined, seen: 0 };
      row.set(x, patch);
      this.patches.push(patch);
    }
    return patch;
  }
}
