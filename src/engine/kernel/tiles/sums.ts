// The first half of a general step: for each cell, how many are alive among itself and the cells to its left and right.
// Three such sums, one above the other, count a neighbourhood, so each is computed once and used three times.
import { majority, parity } from '../bits';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, ROW, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './layout';
import { cellsOf, heightOf, neighbour, widthOf } from './layout';
import { lefts, rights } from './rows';

/**
 * `SUMS` is a slice of low bits, then at `TWOS` a slice of high bits. Each has the row above the tile, the
 * tile's rows and the row below, with room to spare for vectors that run over.
 */
export const TWOS: u32 = 576;
export const SUMS = <u32>memory.data(1152, 64);

function sumRow(sums: u32, west: u64, row: u64, east: u64, westShift: u64, eastShift: u64): void {
  const left = (row << 1) | (west >> westShift);
  const right = (row >> 1) | (east << eastShift);
  store<u64>(sums, left ^ right ^ row);
  store<u64>(sums, (left & right) | ((left ^ right) & row), TWOS);
}

function sumRowPair(sums: u32, west: u32, rows: u32, east: u32, westShift: u32, eastShift: u32): void {
  const pair = v128.load(rows);
  const left = lefts(pair, west, westShift);
  const right = rights(pair, east, eastShift);
  v128.store(sums, parity(left, right, pair));
  v128.store(sums, majority(left, right, pair), TWOS);
}

/**
 * Fills `SUMS` from the plane that starts `offset` bytes into the cells of each tile. In a narrow tile the shifts
 * leave rubbish beyond its width, which the second half masks off.
 */
export function sumRows(tile: u32, offset: u32): void {
  const westShift = widthOf(neighbour(tile, WEST)) - 1;
  const eastShift = widthOf(tile) - 1;
  const size = heightOf(tile) * ROW;
  const west = cellsOf(neighbour(tile, WEST), 0) + offset;
  const rows = cellsOf(tile, 0) + offset;
  const east = cellsOf(neighbour(tile, EAST), 0) + offset;
  const own = SUMS + ROW;

  if ((westShift & eastShift) == 63) {
    // The usual case, apart so that its shifts are constants.
    for (let at: u32 = 0; at < size; at += 16) sumRowPair(own + at, west + at, rows + at, east + at, 63, 63);
  } else {
    for (let at: u32 = 0; at < size; at += 16) {
      sumRowPair(own + at, west + at, rows + at, east + at, westShift, eastShift);
    }
  }

  const last = offset + (heightOf(neighbour(tile, NORTH)) - 1) * ROW;
  sumRow(
    SUMS,
    load<u64>(cellsOf(neighbour(tile, NORTH_WEST), 0) + last),
    load<u64>(cellsOf(neighbour(tile, NORTH), 0) + last),
    load<u64>(cellsOf(neighbour(tile, NORTH_EAST), 0) + last),
    westShift,
    eastShift,
  );
  sumRow(
    own + size,
    load<u64>(cellsOf(neighbour(tile, SOUTH_WEST), 0) + offset),
    load<u64>(cellsOf(neighbour(tile, SOUTH), 0) + offset),
    load<u64>(cellsOf(neighbour(tile, SOUTH_EAST), 0) + offset),
    westShift,
    eastShift,
  );
}
