import { MAX_TILES, TooManyTiles, checkRun } from '../limits';
import { Cells, type PlacedTile } from './cells';
import { PLANE_WORDS, TILE_SIDE, fillRow, lowestBit, planesOf, tileStart, type State, type Tile } from './tile';

/** Collects changes to some cells, and copies only the tiles that they touch. Use it once. */
export class CellsBuilder {
  private readonly bands = new Map<number, Map<number, Tile>>();
  private tileCount = 0;
  // Readers fill row by row, so nearly every run falls in the same tile as the last.
  private last: PlacedTile = { x: NaN, y: NaN, tile: new Uint32Array() };

  constructor(private readonly base = Cells.none) {}

  /** Sets `length` cells, from (x, y) rightwards. */
  fill(x: number, y: number, length: number, state: State): void {
    checkRun(x, y, length);
    if (length > MAX_TILES * TILE_SIDE) throw new TooManyTiles();
    const top = tileStart(y);
    for (let left = tileStart(x); left < x + length; left += TILE_SIDE) {
      const tile = this.tileAt(left, top, state);
      fillRow(tile, y - top, Math.max(x - left, 0), Math.min(x + length - left, TILE_SIDE), state);
    }
  }

  /** Sets a row of cells that nothing else sets, a word at a time: in a soup, runs are too short to be worth finding. */
  addRow(x: number, y: number, states: Uint8Array): void {
    for (let from = 0; from < states.length;) {
      const left = Math.floor((x + from) / 32) * 32;
      const to = Math.min(left - x + 32, states.length);
      // Bits 0 and 1 of each cell's state.
      let [low, high] = [0, 0];
      for (let at = from, bit = x + from - left; at < to; at++, bit++) {
        low |= ((states[at] ?? 0) & 1) << bit;
        high |= ((states[at] ?? 0) >> 1) << bit;
      }
      this.addWord(left, y, low & ~high, 1);
      this.addWord(left, y, high & ~low, 2);
      this.addWord(left, y, low & high, 3);
      from = to;
    }
  }

  /** Sets those of the 32 cells from (x, y) whose bits are set, and which nothing else sets. 32 divides `x`. */
  addWord(x: number, y: number, word: number, state: State): void {
    if (word === 0) return;
    const first = lowestBit(word);
    checkRun(x + first, y, 32 - Math.clz32(word) - first);
    const [left, top] = [tileStart(x), tileStart(y)];
    const tile = this.tileAt(left, top, state);
    const at = (state - 1) * PLANE_WORDS + 2 * (y - top) + (x - left) / 32;
    tile[at] = (tile[at] ?? 0) | word;
  }

  build(): Cells {
    const tiles = [...this.bands].flatMap(([y, band]) => Array.from(band, ([x, tile]) => ({ x, y, tile })));
    return this.base.withTiles(tiles);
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
