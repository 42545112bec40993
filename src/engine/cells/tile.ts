import type { Rect } from '../geometry';

/** 0 is dead. The rule says what the others are. */
export type State = number;
export const DEAD: State = 0;

export const TILE_SIDE = 64;
export const PLANE_WORDS = 128;

/**
 * 64 × 64 cells, as one bit plane for each live state, state 1 first. A row is two words, and a word's lowest bit is
 * its leftmost cell. This is also the kernel's layout, so tiles go in and out of WebAssembly by plain copies.
 */
export type Tile = Uint32Array;

export function planesOf(tile: Tile): number {
  return tile.length / PLANE_WORDS;
}

/** The live cells among the 32 that word `index` of each plane holds. */
export function liveWord(tile: Tile, index: number): number {
  let live = 0;
  for (let at = index; at < tile.length; at += PLANE_WORDS) live |= tile[at] ?? 0;
  return live;
}

export function stateIn(tile: Tile, x: number, y: number): State {
  for (let at = 2 * y + (x >> 5), state = 1; at < tile.length; at += PLANE_WORDS, state++) {
    if (((tile[at] ?? 0) >>> (x & 31)) & 1) return state;
  }
  return DEAD;
}

/** Sets cells `from` up to `to` of row `y`. The tile must have a plane for the state. */
export function fillRow(tile: Tile, y: number, from: number, to: number, state: State): void {
  for (let word = from >> 5; word * 32 < to; word++) {
    const first = Math.max(from - word * 32, 0);
    const mask = (-1 >>> (32 - (Math.min(to - word * 32, 32) - first))) << first;
    for (let at = 2 * y + word, plane = 1; at < tile.length; at += PLANE_WORDS, plane++) {
      tile[at] = plane === state ? (tile[at] ?? 0) | mask : (tile[at] ?? 0) & ~mask;
    }
  }
}

/** A copy with only the cells inside `rect`, which is in the tile's own coordinates. */
export function clipTile(tile: Tile, rect: Rect): Tile {
  const copy = tile.slice();
  for (let y = 0; y < TILE_SIDE; y++) {
    const kept = y >= rect.y && y < rect.y + rect.height ? rect.width : 0;
    if (rect.x > 0) fillRow(copy, y, 0, rect.x, DEAD);
    if (rect.x + kept < TILE_SIDE) fillRow(copy, y, rect.x + kept, TILE_SIDE, DEAD);
  }
  return copy;
}

/** Drops the empty planes at the end, so that equal cells are equal words. A dead tile is `undefined`. */
export function trimTile(tile: Tile): Tile | undefined {
  let end = tile.length;
  while (end > 0 && tile[end - 1] === 0) end--;
  const length = Math.ceil(end / PLANE_WORDS) * PLANE_WORDS;
  if (length === 0) return undefined;
  return length === tile.length ? tile : tile.subarray(0, length);
}

export function sameTile(a: Tile, b: Tile): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The population of each plane. */
export function tileCensus(tile: Tile): number[] {
  return Array.from({ length: planesOf(tile) }, (_, plane) => {
    let total = 0;
    for (let at = plane * PLANE_WORDS; at < (plane + 1) * PLANE_WORDS; at++) {
      // Add the bits in pairs, then fours, then bytes; the product gathers the four bytes in the top one.
      let bits = tile[at] ?? 0;
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return total;
  });
}

/** The box around the live cells, in the tile's own coordinates. */
export function tileBounds(tile: Tile): Rect | undefined {
  let leftHalf = 0;
  let rightHalf = 0;
  let top = -1;
  let bottom = -1;
  for (let y = 0; y < TILE_SIDE; y++) {
    const left = liveWord(tile, 2 * y);
    const right = liveWord(tile, 2 * y + 1);
    if ((left | right) === 0) continue;
    leftHalf |= left;
    rightHalf |= right;
    if (top < 0) top = y;
    bottom = y;
  }
  if (top < 0) return undefined;
  const x = leftHalf ? lowestBit(leftHalf) : 32 + lowestBit(rightHalf);
  const end = rightHalf ? 64 - Math.clz32(rightHalf) : 32 - Math.clz32(leftHalf);
  return { x, y: top, width: end - x, height: bottom - top + 1 };
}
