// Stepping one tile: telling the compiled step where its cells are, and finding which of its sides have changed.
import { AROUND, LAST_PAIR_MASK, PAIR_MASK, PLANE, ROW, SIZE, TARGET } from '../../compiler/addresses';
import { WEST_WIDTH, WIDTH } from '../../compiler/addresses';
import { stepAny, stepWhole } from './compiled';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './layout';
import { BOTTOM, CHANGED, INSIDE, LEFT, RIGHT, SIDE, TOP } from './layout';
import { cellsOf, heightOf, neighbour, phaseBytes, radius, widthOf } from './layout';
import { fillMargins, hasThinNeighbour } from './margins';

/** The first and the last row of each plane, as they were before a step. */
const RIMS = <u32>memory.data(8 * 16, 16);

function pointAtNeighbours(tile: u32, phase: u32): void {
  const missingRows = (SIDE - heightOf(neighbour(tile, NORTH))) * ROW;
  store<u32>(AROUND, cellsOf(neighbour(tile, NORTH_WEST), phase) - missingRows);
  store<u32>(AROUND + 4, cellsOf(neighbour(tile, NORTH), phase) - missingRows);
  store<u32>(AROUND + 8, cellsOf(neighbour(tile, NORTH_EAST), phase) - missingRows);
  store<u32>(AROUND + 12, cellsOf(neighbour(tile, WEST), phase));
  store<u32>(AROUND + 20, cellsOf(neighbour(tile, EAST), phase));
  store<u32>(AROUND + 24, cellsOf(neighbour(tile, SOUTH_WEST), phase));
  store<u32>(AROUND + 28, cellsOf(neighbour(tile, SOUTH), phase));
  store<u32>(AROUND + 32, cellsOf(neighbour(tile, SOUTH_EAST), phase));
}

/** Returns the columns that changed. */
function runCompiled(width: u32, height: u32, westWidth: u32, isOdd: u32): u64 {
  if (radius == 1 && width + height + westWidth == 3 * SIDE) return stepWhole(isOdd);
  const mask = i64x2.splat(u64.MAX_VALUE >> (SIDE - width));
  store<u32>(WEST_WIDTH, westWidth);
  store<u32>(WIDTH, width);
  store<u32>(SIZE, height * ROW);
  v128.store(PAIR_MASK, mask);
  v128.store(LAST_PAIR_MASK, height & 1 ? i64x2.replace_lane(mask, 1, 0) : mask);
  return stepAny(isOdd);
}

/** Overwrites the tile's other phase with the generation after `phase`, and reports how that differs. */
export function step(tile: u32, phase: u32, isOdd: u32): u32 {
  const width = widthOf(tile);
  const height = heightOf(tile);
  const target = cellsOf(tile, phase ^ 1);
  store<u32>(AROUND + 16, cellsOf(tile, phase));
  store<u32>(TARGET, target);
  const hasMargins = radius > 1 && hasThinNeighbour(tile);
  if (hasMargins) fillMargins(tile, phase);
  else pointAtNeighbours(tile, phase);

  const lastRow = (height - 1) * ROW;
  for (let at = target, rim = RIMS; at < target + phaseBytes; at += PLANE, rim += 16) {
    store<u64>(rim, load<u64>(at));
    store<u64>(rim, load<u64>(at + lastRow), 8);
  }
  const columns = runCompiled(width, height, hasMargins ? SIDE : widthOf(neighbour(tile, WEST)), isOdd);
  if (columns == 0) return 0;
  if (radius > 1) return CHANGED;

  let report = INSIDE + <u32>(columns & 1) * LEFT + <u32>(columns >> (width - 1)) * RIGHT;
  for (let at = target, rim = RIMS; at < target + phaseBytes; at += PLANE, rim += 16) {
    report |=
      <u32>(load<u64>(rim) != load<u64>(at)) * TOP + <u32>(load<u64>(rim, 8) != load<u64>(at + lastRow)) * BOTTOM;
  }
  return report;
}
