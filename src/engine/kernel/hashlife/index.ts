// HashLife. `src/engine/universe/hash-kernel.ts` describes these exports to TypeScript.
import { PLANE } from '../../compiler/addresses';
import { EMPTY, LEAF_LEVEL, POPULATION, addressOf, childOf, planes } from './layout';
import { join, leafOf } from './nodes';
import { planeOf, setPlane, stacked } from './stacks';

export { abandon, briefFrames, evolve, fullFrames } from './future';
export { childOf, layOut } from './layout';
export { join, nodeCount } from './nodes';
export { beginCollection, beginTable, continueUpkeep } from './upkeep';

/** Cells come and go through this tile, whose planes are 64 rows of 64 bits. */
export const TILE = <u32>memory.data(8 * PLANE, 64);
const TILE_LEVEL: u32 = 6;
const ROWS = <u32>memory.data(32, 16);

/** How far into the tile the quarter of a square of this level starts, from the square's own start. */
function quarterOffset(level: u32, quadrant: u32): u32 {
  const half = 1 << (level - 1);
  return (quadrant & 1) * (half / 8) + (quadrant >> 1) * half * 8;
}

function rowOffset(row: u32): u32 {
  return 4 * (row & 7) + 2 * (row >> 3);
}

function nodeAt(at: u32, level: u32): u32 {
  if (level == LEAF_LEVEL) {
    for (let plane: u32 = 0; plane < planes; plane++) {
      const from = at + plane * PLANE;
      for (let row: u32 = 0; row < 16; row++) store<u16>(rowOffset(row), load<u16>(from + 8 * row), ROWS);
      setPlane(plane, leafOf(v128.load(ROWS), v128.load(ROWS, 16)));
    }
    return stacked();
  }
  const nw = nodeAt(at, level - 1);
  const ne = nodeAt(at + quarterOffset(level, 1), level - 1);
  const sw = nodeAt(at + quarterOffset(level, 2), level - 1);
  return join(level, nw, ne, sw, nodeAt(at + quarterOffset(level, 3), level - 1));
}

function spell(node: u32, at: u32, level: u32): void {
  if (node == EMPTY) return;
  if (level == LEAF_LEVEL) {
    for (let plane: u32 = 0; plane < planes; plane++) {
      const leaf = addressOf(planeOf(node, plane));
      for (let row: u32 = 0; row < 16; row++)
        store<u16>(at + plane * PLANE + 8 * row, load<u16>(leaf + rowOffset(row)));
    }
    return;
  }
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
    spell(childOf(node, quadrant), at + quarterOffset(level, quadrant), level - 1);
  }
}

export function fromTile(): u32 {
  return nodeAt(TILE, TILE_LEVEL);
}

export function toTile(node: u32): void {
  memory.fill(TILE, 0, planes * PLANE);
  spell(node, TILE, TILE_LEVEL);
}

function count(node: u32, level: u32): u64 {
  if (node == EMPTY) return 0;
  const at = addressOf(node);
  let total: u64 = 0;
  if (level == LEAF_LEVEL) {
    for (let word: u32 = 0; word < 32; word += 8) total += popcnt(load<u64>(at + word));
    return total;
  }
  if (load<u32>(at, POPULATION) == 0) {
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) total += count(childOf(node, quadrant), level - 1);
    store<u32>(at, <u32>min<u64>(total, u32.MAX_VALUE), POPULATION);
  }
  return load<u32>(at, POPULATION);
}

/** With two states: a node's live cells, or 2^32 - 1 if it has that many or more. Each node is counted once in its life. */
export function population(node: u32, level: u32): f64 {
  return <f64>count(node, level);
}

/** The state of one of a node's live cells. It must have some. */
export function someState(node: u32, level: u32): u32 {
  if (planes == 1) return 1;
  if (level > LEAF_LEVEL) {
    let quadrant: u32 = 0;
    while (childOf(node, quadrant) == EMPTY) quadrant++;
    return someState(childOf(node, quadrant), level - 1);
  }
  for (let word: u32 = 0; ; word += 8) {
    let live: u64 = 0;
    for (let plane: u32 = 0; plane < planes; plane++) live |= load<u64>(addressOf(planeOf(node, plane)) + word);
    if (live == 0) continue;
    let state: u32 = 0;
    for (let plane: u32 = 0; plane < planes; plane++) {
      state |= ((<u32>(load<u64>(addressOf(planeOf(node, plane)) + word) >> ctz(live))) & 1) << plane;
    }
    return state;
  }
}

/** How many of a node's tiles have live cells. It gives up once it is past `most`. */
export function tileCount(node: u32, level: u32, most: i32): i32 {
  if (level == TILE_LEVEL) return <i32>(node != EMPTY);
  let total = 0;
  for (let quadrant: u32 = 0; quadrant < 4 && total <= most; quadrant++) {
    const child = childOf(node, quadrant);
    if (child != EMPTY) total += tileCount(child, level - 1, most - total);
  }
  return total;
}
