// A birth/survival rule on a whole tile, in one pass with the row sums in registers.
import { majority, or, parity } from '../bits';
import { nextCells } from '../rule';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './layout';
import { BOTTOM, INSIDE, LEFT, PLANE, RIGHT, TOP, cellsOf, neighbour } from './layout';
import { lefts, overwrite, rights } from './rows';

const LAST_PAIR: u32 = PLANE - 16;

/** The lower row of one pair and the upper row of the next. */
function between(upper: v128, lower: v128): v128 {
  return v128.shuffle<u64>(upper, lower, 1, 2);
}

function report(changes: v128, atTop: bool, atBottom: bool): u32 {
  const columns = <u64>(i64x2.extract_lane(changes, 0) | i64x2.extract_lane(changes, 1));
  const sides = <u32>(columns & 1) * LEFT + <u32>(columns >> 63) * RIGHT + <u32>atTop * TOP + <u32>atBottom * BOTTOM;
  return sides + <u32>(columns != 0) * INSIDE;
}

/** The tile and its western and northern neighbours must be whole. */
export function stepWhole(tile: u32, phase: u32, conway: bool): u32 {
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
  const topBefore = load<u64>(to);
  const bottomBefore = load<u64>(to, LAST_PAIR + 8);

  for (let at: u32 = 0; at < LAST_PAIR; at += 16) {
    const next = v128.load(from + at, 16);
    left = lefts(next, west + at + 16, 63);
    right = rights(next, east + at + 16, 63);
    const next0 = parity(left, right, next);
    const next1 = majority(left, right, next);
    const below0 = between(level0, next0);
    const below1 = between(level1, next1);
    changes = or(changes, overwrite(to + at, nextCells(conway, cells, above0, above1, level0, level1, below0, below1)));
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
  changes = or(
    changes,
    overwrite(to + LAST_PAIR, nextCells(conway, cells, above0, above1, level0, level1, below0, below1)),
  );
  return report(changes, topBefore != load<u64>(to), bottomBefore != load<u64>(to, LAST_PAIR + 8));
}
