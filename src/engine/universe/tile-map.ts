import { TILE_SIDE } from '../cells/tile';
import type { Point, Rect, Size } from '../geometry';
import { MAX_COORDINATE, OutOfRange } from '../limits';
import type { Topology } from '../topology/topology';
import { sideAt, startBeside, startsAround } from './tile-axes';
import { VOID, type TileKernel } from './tile-kernel';

/** In the kernel's order, clockwise from north, so that opposite directions are four apart. */
const DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** A tile's number in the kernel, and its top-left cell. */
export interface Place extends Point {
  readonly id: number;
}

/** Where the kernel's tiles lie, and so how they are linked. A bounded world has them all from the start. */
export class TileMap {
  readonly places = new Set<Place>();
  private readonly bands = new Map<number, Map<number, Place>>();

  constructor(
    private readonly kernel: TileKernel,
    private readonly topology: Topology,
  ) {
    if (topology.area) this.cover(topology.area);
  }

  /** The tile that holds a cell. In an endless world it is made if need be. */
  obtain(cell: Point): Place {
    const x = Math.floor(cell.x / TILE_SIDE) * TILE_SIDE;
    const y = Math.floor(cell.y / TILE_SIDE) * TILE_SIDE;
    return this.find(x, y) ?? this.add(x, y, sideAt(x, this.topology.x), sideAt(y, this.topology.y));
  }

  /** A tile that is linked like any other but is no part of the world. Returns its number. */
  addOutside({ x, y, width, height }: Rect): number {
    const place = this.add(x, y, width, height);
    this.places.delete(place);
    return place.id;
  }

  /**
   * Surrounds every occupied tile of an endless world with tiles, as far as a rule's radius reaches, and frees the
   * blank ones further out. Returns how many cells anything can then move unwatched.
   */
  makeRoom(radius: number): number {
    if (this.topology.area) return Infinity;
    const { exports } = this.kernel;
    const reach = Math.ceil(radius / TILE_SIDE) * TILE_SIDE;
    // Following links is quicker, but they may not reach far enough, and a missing one may be an edge.
    const linksWillDo = this.topology.isPlane && reach === TILE_SIDE;
    const needed = new Uint8Array(this.kernel.count);
    const missing: Point[] = [];
    for (const { id, x, y } of this.places) {
      if (exports.isBlank(id)) continue;
      if (Math.max(-x, -y, x + TILE_SIDE, y + TILE_SIDE) + reach > MAX_COORDINATE) throw new OutOfRange();
      needed[id] = 1;
      if (!linksWillDo) {
        for (const start of startsAround({ x, y }, reach, this.topology)) {
          const other = this.find(start.x, start.y);
          if (other) needed[other.id] = 1;
          else missing.push(start);
        }
        continue;
      }
      for (let direction = 0; direction < DIRECTIONS.length; direction++) {
        const other = exports.neighbour(id, direction);
        needed[other] = 1;
        if (other !== VOID) continue;
        const [dx = 0, dy = 0] = DIRECTIONS[direction] ?? [];
        missing.push({ x: x + dx * TILE_SIDE, y: y + dy * TILE_SIDE });
      }
    }
    for (const place of this.places) if (!needed[place.id]) this.remove(place);
    for (const cell of missing) this.obtain(cell);
    return reach;
  }

  private cover({ width, height }: Size): void {
    this.kernel.reserve(Math.ceil(width / TILE_SIDE) * Math.ceil(height / TILE_SIDE));
    for (let y = 0; y < height; y += TILE_SIDE) {
      for (let x = 0; x < width; x += TILE_SIDE) {
        this.add(x, y, Math.min(width - x, TILE_SIDE), Math.min(height - y, TILE_SIDE));
      }
    }
  }

  private find(x: number, y: number): Place | undefined {
    return this.bands.get(y)?.get(x);
  }

  private beside({ x, y }: Point, dx: number, dy: number): Place | undefined {
    const { topology } = this;
    return this.find(startBeside(x, dx, topology.x), startBeside(y, dy, topology.y));
  }

  private add(x: number, y: number, width: number, height: number): Place {
    const { exports } = this.kernel;
    const place = { id: this.kernel.allocate(), x, y };
    this.places.add(place);
    this.bands.set(y, (this.bands.get(y) ?? new Map<number, Place>()).set(x, place));
    exports.setSize(place.id, width, height);
    exports.setPosition(place.id, x, y);
    DIRECTIONS.forEach(([dx, dy], direction) => {
      const other = this.beside(place, dx, dy);
      if (!other) return;
      exports.link(place.id, direction, other.id);
      exports.link(other.id, direction ^ 4, place.id);
    });
    exports.disturb(place.id);
    return place;
  }

  private remove(place: Place): void {
    const { exports } = this.kernel;
    for (const direction of DIRECTIONS.keys()) {
      exports.link(exports.neighbour(place.id, direction), direction ^ 4, VOID);
      exports.link(place.id, direction, VOID);
    }
    this.kernel.release(place.id);
    this.places.delete(place);
    const band = this.bands.get(place.y);
    band?.delete(place.x);
    if (band?.size === 0) this.bands.delete(place.y);
  }
}
