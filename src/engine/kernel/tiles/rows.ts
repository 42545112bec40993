// A vector holds two of a tile's rows.
import { or, xor } from '../bits';

/** Which bits of the pair of rows `at` bytes into a plane of `size` bytes are cells, given those of one row. */
export function cellMask(rowMask: v128, at: u32, size: u32): v128 {
  return at + 8 < size ? rowMask : i64x2.replace_lane(rowMask, 1, 0);
}

export function rowMaskOf(width: u32): v128 {
  return i64x2.splat(u64.MAX_VALUE >> (64 - width));
}

/** Stores a pair of rows, and returns the bits that this changed. */
export function overwrite(address: u32, rows: v128): v128 {
  const changes = xor(rows, v128.load(address));
  v128.store(address, rows);
  return changes;
}

/** Each cell's left neighbour. The row's first cell takes it from bit `shift` of the row to the west. */
export function lefts(rows: v128, west: u32, shift: u32): v128 {
  return or(i64x2.add(rows, rows), i64x2.shr_u(v128.load(west), shift));
}

/** Each cell's right neighbour. The row's last cell, at bit `shift`, takes it from the row to the east. */
export function rights(rows: v128, east: u32, shift: u32): v128 {
  return or(i64x2.shr_u(rows, 1), i64x2.shl(v128.load(east), shift));
}
