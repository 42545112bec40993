// The bottom of the recursion: four leaves, 32 x 32 cells, are stepped directly.
//
// Vector n of the square holds rows n, n + 8, n + 16 and n + 24. The rows above and below its own are then simply
// vectors n - 1 and n + 1, and lanes need to move only at the two ends. The cells at the rim see wrong neighbours, but
// the error spreads one cell a generation, so it leaves the middle 16 x 16 alone for eight.
import { majority, parity } from '../bits';
import { isConway, nextCells } from '../rule';
import { addressOf } from './layout';
import { leafOf } from './nodes';

const SQUARE = <u32>memory.data(128, 64);

function sumOnes(rows: v128): v128 {
  return parity(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
}

function sumTwos(rows: v128): v128 {
  return majority(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
}

function stepSquare(conway: bool): void {
  const last = v128.load(SQUARE, 112);
  const aboveFirst = v128.shuffle<u32>(last, last, 3, 0, 1, 2);
  let cells = v128.load(SQUARE);
  const belowLast = v128.shuffle<u32>(cells, cells, 1, 2, 3, 0);
  let above0 = sumOnes(aboveFirst);
  let above1 = sumTwos(aboveFirst);
  let level0 = sumOnes(cells);
  let level1 = sumTwos(cells);
  for (let at: u32 = 0; at < 112; at += 16) {
    const below = v128.load(at, SQUARE + 16);
    const below0 = sumOnes(below);
    const below1 = sumTwos(below);
    v128.store(at, nextCells(conway, cells, above0, above1, level0, level1, below0, below1), SQUARE);
    cells = below;
    above0 = level0;
    above1 = level1;
    level0 = below0;
    level1 = below1;
  }
  const next = nextCells(conway, cells, above0, above1, level0, level1, sumOnes(belowLast), sumTwos(belowLast));
  v128.store(SQUARE, next, 112);
}

/** Fills two vectors of the square from two pairs of its upper rows (n, n + 8) and the same of its lower rows. */
function placePairs(at: u32, upper: v128, lower: v128): void {
  v128.store(at, v128.shuffle<u64>(upper, lower, 0, 2), SQUARE);
  v128.store(at, v128.shuffle<u64>(upper, lower, 1, 3), SQUARE + 16);
}

function zipLow(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

function zipHigh(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Columns 8 to 23 of lanes 1 and 2, from four vectors of the square: half of the middle leaf. */
function middleRows(at: u32): v128 {
  const a = v128.shuffle<u32>(v128.load(at, SQUARE), v128.load(at, SQUARE + 16), 1, 2, 5, 6);
  const b = v128.shuffle<u32>(v128.load(at, SQUARE + 32), v128.load(at, SQUARE + 48), 1, 2, 5, 6);
  return i16x8.narrow_i32x4_u(i32x4.shr_u(i32x4.shl(a, 8), 16), i32x4.shr_u(i32x4.shl(b, 8), 16));
}

/** The leaf in the middle of four, from 0 to 8 generations on. */
export function middleLeaf(leaves: v128, generations: u32): u32 {
  for (let half: u32 = 0; half < 32; half += 16) {
    const nw = v128.load(addressOf(i32x4.extract_lane(leaves, 0)) + half);
    const ne = v128.load(addressOf(i32x4.extract_lane(leaves, 1)) + half);
    const sw = v128.load(addressOf(i32x4.extract_lane(leaves, 2)) + half);
    const se = v128.load(addressOf(i32x4.extract_lane(leaves, 3)) + half);
    placePairs(4 * half, zipLow(nw, ne), zipLow(sw, se));
    placePairs(4 * half + 32, zipHigh(nw, ne), zipHigh(sw, se));
  }
  if (isConway) for (let left = generations; left > 0; left--) stepSquare(true);
  else for (let left = generations; left > 0; left--) stepSquare(false);
  return leafOf(middleRows(0), middleRows(64));
}
