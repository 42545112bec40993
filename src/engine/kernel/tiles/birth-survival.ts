// Any birth/survival rule on any tile: the bits of each neighbourhood's total choose among the rule's outcomes.
import { and, cellMask, choose, majority, or, overwrite, parity, rowMaskOf, xor } from './bits';
import { CHANGED, ROW, cellsOf, heightOf, phaseBytes, widthOf } from './layout';
import { SUMS, TWOS, sumRows } from './sums';

/**
 * A total counts the cell itself, so it runs from 0 to 9. For each pair of totals (0 and 1, 2 and 3, ...), four
 * vectors of all zeros or all ones give the outcome as  k0 ^ k1 & alive ^ odd & (k2 ^ k3 & alive).
 */
const OUTCOMES = <u32>memory.data(5 * 64, 64);

/** Bit n of each mask says whether n live neighbours give a birth, or let a cell survive. */
export function tabulate(birth: u32, survival: u32): void {
  const dead = birth;
  const alive = survival << 1;
  for (let total: u32 = 0; total < 10; total += 2) {
    const k0 = dead >> total;
    const k1 = (dead ^ alive) >> total;
    const at = OUTCOMES + 32 * total;
    memory.fill(at, everyBit(k0), 16);
    memory.fill(at + 16, everyBit(k1), 16);
    memory.fill(at + 32, everyBit(k0 ^ (k0 >> 1)), 16);
    memory.fill(at + 48, everyBit(k1 ^ (k1 >> 1)), 16);
  }
}

function everyBit(lowest: u32): u8 {
  return lowest & 1 ? 0xff : 0;
}

function outcome(evenTotal: u32, odd: v128, alive: v128): v128 {
  const at = OUTCOMES + 32 * evenTotal;
  const ifEven = xor(v128.load(at), and(v128.load(at, 16), alive));
  return xor(ifEven, and(odd, xor(v128.load(at, 32), and(v128.load(at, 48), alive))));
}

export function stepBirthSurvival(tile: u32, phase: u32): u32 {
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
    const ones = parity(a0, b0, c0);
    const carry = majority(a0, b0, c0);
    const a1 = v128.load(sums, TWOS);
    const b1 = v128.load(sums, TWOS + ROW);
    const c1 = v128.load(sums, TWOS + 2 * ROW);
    const twos = parity(a1, b1, c1);
    const fours = majority(a1, b1, c1);

    // The total is  ones + 2 (carry + twos) + 4 fours.
    const alive = v128.load(from + at);
    const addsTwo = xor(carry, twos);
    const addsFour = and(carry, twos);
    const from4 = outcome(4, ones, alive);
    const withoutFours = choose(addsTwo, outcome(2, ones, alive), choose(addsFour, from4, outcome(0, ones, alive)));
    const withFours = choose(addsTwo, outcome(6, ones, alive), choose(addsFour, outcome(8, ones, alive), from4));
    const next = and(choose(fours, withFours, withoutFours), cellMask(rowMask, at, size));
    changes = or(changes, overwrite(to + at, next));
  }
  return v128.any_true(changes) ? CHANGED : 0;
}
