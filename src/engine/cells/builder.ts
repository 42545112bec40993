import { LifeError } from '../errors';
import { MAX_COORDINATE, OutOfRange } from '../limits';
import { Cells, type PlacedTile } from './cells';
import { PLANE_WORDS, TILE_SIDE, fillRow, planesOf, type State, type Tile } from './tile';

/** About 1 GB of tiles. The largest bounded world has a sixteenth as many. */
export const MAX_TILES = 2 ** 20;

export class TooManyTiles extends LifeError {
  constructor() {
    super('the pattern is too large: it covers more than the limit of 1,048,576 different squares of 64 × 64 cells');
  }
}

/** Collects changes to some cells, and copies only the tiles that they touch. Use it once. */
export class CellsBuilder {
  private readonly bands = new Map<number, Map<number, Tile>>();
  private tileCount = 0;
  // Readers fill row by row, so nearly every run falls in the same tile as the last.
  private last: PlacedTile = { x: NaN, y: NaN, tile: new Uint32Array() };

  constructor(private readonly base = Cells.none) {}

  /** Sets `length` cells, from (x, y) rightwards. */
  fill(x: number, y: number, length: number, state: State): void {
    if (x < -MAX_COORDINATE || x + length - 1 > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE) throw new OutOfRange();
    if (length > MAX_TILES * TILE_SIDE) throw new TooManyTiles();
    const top = Math.floor(y / TILE_SIDE) * TILE_SIDE;
    for (let left = Math.floor(x / TILE_SIDE) * TILE_SIDE; left < x + length; left += TILE_SIDE) {
      const tile = this.tileAt(left, top, state);
      fillRow(tile, y - top, Math.max(x - left, 0), Math.min(x + length - left, TILE_SIDE), state);
    }
  }

  build(): Cells {
    return this.base.withTiles(
      [...this.bands].flatMap(([y, band]) => Array.from(band, ([x, tile]) => ({ x, y, tile }))),
    );
  }

  private tileAt(x: number, y: number, planes: number): Tile {
    if (this.last.x === x && this.last.y === y && planesOf(this.last.tile) >= planes) return this.last.tile;
    let band = this.bands.get(y);
    if (!band) this.bands.set(y, (band = new Map<number, Tile>()));
    let tile = band.get(x);
    if (!tile || planesOf(tile) < planes) {
      if (!tile && ++this.tileCount > MAX_TILES) throw new TooManyTiles();
      const [inBase] = tile ? [] : this.base.tiles({ x, y, width: 1, height: 1 });
      const before = tile ?? inBase?.tile ?? [];
      tile = new Uint32Array(Math.max(before.length, planes * PLANE_WORDS));
      tile.set(before);
      band.set(x, tile);
    }
    this.last = { x, y, tile };
    return tile;
  }
}
