import { MAX_TILES, TooManyTiles } from '../limits';
import { LEAF_LEVEL, type Leaf } from './quadtree';
import { TILE_WORDS, sameTile, tileHash, trimTile, type Tile } from './tile';

/** A tile that is still in use keeps its whole block in memory. */
const MOST_TILES_IN_BLOCK = 64;

/** Makes leaves, and gives equal tiles the same one. */
export class SharedLeaves {
  private readonly byHash = new Map<number, Leaf>();
  private block = new Uint32Array();
  private used = 0;
  private planes = 0;

  /** How many different ones it has made, but for a few whose hashes clashed. */
  private get size(): number {
    return this.byHash.size;
  }

  /** A new leaf gets a copy of the tile, so the caller may go on using it. */
  leafOf(tile: Tile): Leaf | undefined {
    const trimmed = trimTile(tile);
    if (!trimmed) return undefined;
    const hash = tileHash(trimmed);
    const twin = this.byHash.get(hash);
    if (twin && sameTile(twin.tile, trimmed)) return twin;
    // The limit is on memory, so a tile with many states counts as several.
    if ((this.planes += trimmed.length / TILE_WORDS) > MAX_TILES) throw new TooManyTiles(this.planes > this.size + 1);
    const made: Leaf = { level: LEAF_LEVEL, tile: this.copyOf(trimmed) };
    this.byHash.set(hash, made);
    return made;
  }

  /**
   * Giving each tile its own buffer would double its cost. So copies are cut from shared blocks, which get larger as
   * more are made.
   */
  private copyOf(tile: Tile): Tile {
    if (this.used + tile.length > this.block.length) {
      this.block = new Uint32Array(tile.length * Math.min(this.size + 1, MOST_TILES_IN_BLOCK));
      this.used = 0;
    }
    this.block.set(tile, this.used);
    return this.block.subarray(this.used, (this.used += tile.length));
  }
}
