// A birth/survival rule on a tile of any size, beside tiles of any size.
import { and, or } from '../bits';
import { isConway, nextCells } from '../rule';
import { CHANGED, ROW, cellsOf, heightOf, phaseBytes, widthOf } from './layout';
import { cellMask, overwrite, rowMaskOf } from './rows';
import { SUMS, TWOS, sumRows } from './sums';

export function stepPartial(tile: u32, phase: u32): u32 {
  sumRows(tile, phase * phaseBytes);
  const from = cellsOf(tile, phase);
  const to = cellsOf(tile, phase ^ 1);
  const size = heightOf(tile) * ROW;
  const rowMask = rowMaskOf(widthOf(tile));
  let changes = i64x2.splat(0);

  for (let at: u32 = 0; at < size; at += 16) {
    const sums = SUMS + at;
    const a0 = v128.load(sums);
    const b0 = v128.load(sums, ROW);
    const c0 = v128.load(sums, 2 * ROW);
    const a1 = v128.load(sums, TWOS);
    const b1 = v128.load(sums, TWOS + ROW);
    const c1 = v128.load(sums, TWOS + 2 * ROW);
    const next = nextCells(isConway, v128.load(from + at), a0, a1, b0, b1, c0, c1);
    changes = or(changes, overwrite(to + at, and(next, cellMask(rowMask, at, size))));
  }
  return v128.any_true(changes) ? CHANGED : 0;
}
