// Conway's rule on a whole tile, in one pass with the row sums in registers. It is the case that people measure.
import { and, lefts, majority, or, overwrite, parity, rights, xor } from './bits';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './layout';
import { CHANGED, PLANE, cellsOf, neighbour } from './layout';

const LAST_PAIR: u32 = PLANE - 16;

/**
 * The next generation, from the sums of three cells above (a), level with (b) and below (c) each cell.
 *
 * Their total counts the cell too, so it lives on a total of 3, or of 4 if it is alive. The total's bits are
 *   t0 = ones,  t1 = carry ^ twos,  t2 = fours ^ (carry & twos)
 * (8 and 9 read as 0 and 1, which also die). 011 and 100 are the only totals where t2 differs from both t0 and t1,
 * and t1 ^ t2 = (carry | twos) ^ fours. Of those two, 011 has t0 set, and 100 needs the cell.
 */
function live(cells: v128, a0: v128, a1: v128, b0: v128, b1: v128, c0: v128, c1: v128): v128 {
  const ones = parity(a0, b0, c0);
  const carry = majority(a0, b0, c0);
  const twos = parity(a1, b1, c1);
  const fours = majority(a1, b1, c1);
  const threeOrFour = and(parity(ones, fours, and(carry, twos)), xor(or(carry, twos), fours));
  return and(threeOrFour, or(ones, cells));
}

/** The lower row of one pair and the upper row of the next. */
function between(upper: v128, lower: v128): v128 {
  return v128.shuffle<u64>(upper, lower, 1, 2);
}

/** The tile and its western and northern neighbours must be whole. */
export function stepConway(tile: u32, phase: u32): u32 {
  const from = cellsOf(tile, phase);
  const to = cellsOf(tile, phase ^ 1);
  const west = cellsOf(neighbour(tile, WEST), phase);
  const east = cellsOf(neighbour(tile, EAST), phase);

  const north = v128.load(cellsOf(neighbour(tile, NORTH), phase), LAST_PAIR);
  const northLeft = lefts(north, cellsOf(neighbour(tile, NORTH_WEST), phase) + LAST_PAIR, 63);
  const northRight = rights(north, cellsOf(neighbour(tile, NORTH_EAST), phase) + LAST_PAIR, 63);

  let cells = v128.load(from);
  let left = lefts(cells, west, 63);
  let right = rights(cells, east, 63);
  let level0 = parity(left, right, cells);
  let level1 = majority(left, right, cells);
  let above0 = between(parity(northLeft, northRight, north), level0);
  let above1 = between(majority(northLeft, northRight, north), level1);
  let changes = i64x2.splat(0);

  for (let at: u32 = 0; at < LAST_PAIR; at += 16) {
    const next = v128.load(from + at, 16);
    left = lefts(next, west + at + 16, 63);
    right = rights(next, east + at + 16, 63);
    const next0 = parity(left, right, next);
    const next1 = majority(left, right, next);
    const below0 = between(level0, next0);
    const below1 = between(level1, next1);
    changes = or(changes, overwrite(to + at, live(cells, above0, above1, level0, level1, below0, below1)));
    cells = next;
    above0 = below0;
    above1 = below1;
    level0 = next0;
    level1 = next1;
  }

  const south = v128.load(cellsOf(neighbour(tile, SOUTH), phase));
  left = lefts(south, cellsOf(neighbour(tile, SOUTH_WEST), phase), 63);
  right = rights(south, cellsOf(neighbour(tile, SOUTH_EAST), phase), 63);
  const below0 = between(level0, parity(left, right, south));
  const below1 = between(level1, majority(left, right, south));
  changes = or(changes, overwrite(to + LAST_PAIR, live(cells, above0, above1, level0, level1, below0, below1)));
  return v128.any_true(changes) ? CHANGED : 0;
}
