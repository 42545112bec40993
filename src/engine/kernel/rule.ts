// Birth/survival rules on bit slices, for both kernels. A cell's fate follows from the two-bit sums of the three cells
// above it (a), level with it (b) and below it (c). Their total counts the cell too, so it runs from 0 to 9:
//   total = ones + 2 (carry + twos) + 4 fours
import { and, majority, or, parity, xor } from './bits';

export let isConway = true;

/**
 * Any function of some bits is an XOR of ANDs of them. Coefficient n, a vector of all zeros or all ones, says whether
 * the rule has the AND of the bits that n names: bit 0 of n is the cell, and the higher bits are the total's.
 */
const COEFFICIENTS = <u32>memory.data(20 * 16, 64);

/** Bit n of each mask says whether n live neighbours give a birth, or let a cell survive. */
export function useRule(birth: u32, survival: u32): void {
  isConway = birth == 0b1000 && survival == 0b1100;
  for (let term: u32 = 0; term < 20; term++) {
    // The Möbius transform: a coefficient is the parity of the outcomes of all inputs made of some of its bits.
    let sum: u32 = 0;
    for (let input: u32 = 0; input <= term; input++) {
      if ((input & ~term) == 0) sum ^= (input & 1 ? survival << 1 : birth) >> (input >> 1);
    }
    memory.fill(COEFFICIENTS + 16 * term, sum & 1 ? 0xff : 0, 16);
  }
}

/** The four terms from `first` on, which differ only in whether they have the cell and the total's lowest bit. */
function terms(first: u32, ones: v128, cells: v128): v128 {
  const at = COEFFICIENTS + 16 * first;
  const withoutOnes = xor(v128.load(at), and(v128.load(at, 16), cells));
  return xor(withoutOnes, and(ones, xor(v128.load(at, 32), and(v128.load(at, 48), cells))));
}

function byCoefficients(cells: v128, ones: v128, carry: v128, twos: v128, fours: v128): v128 {
  const t1 = xor(carry, twos);
  const t2 = xor(fours, and(carry, twos));
  const t3 = and(fours, and(carry, twos));
  const below4 = xor(terms(0, ones, cells), and(t1, terms(4, ones, cells)));
  const from4 = xor(terms(8, ones, cells), and(t1, terms(12, ones, cells)));
  return parity(below4, and(t2, from4), and(t3, terms(16, ones, cells)));
}

/**
 * A cell lives on a total of 3, or of 4 if it is alive. The total's bits are
 *   t0 = ones,  t1 = carry ^ twos,  t2 = fours ^ (carry & twos)
 * (8 and 9 read as 0 and 1, which also die). 011 and 100 are the only totals where t2 differs from both t0 and t1,
 * and t1 ^ t2 = (carry | twos) ^ fours. Of those two, 011 has t0 set, and 100 needs the cell.
 */
function byConway(cells: v128, ones: v128, carry: v128, twos: v128, fours: v128): v128 {
  const threeOrFour = and(parity(ones, fours, and(carry, twos)), xor(or(carry, twos), fours));
  return and(threeOrFour, or(ones, cells));
}

/** `conway` is `isConway`, passed as a constant so that the compiler makes a loop of its own for that rule. */
export function nextCells(conway: bool, cells: v128, a0: v128, a1: v128, b0: v128, b1: v128, c0: v128, c1: v128): v128 {
  const ones = parity(a0, b0, c0);
  const carry = majority(a0, b0, c0);
  const twos = parity(a1, b1, c1);
  const fours = majority(a1, b1, c1);
  return conway ? byConway(cells, ones, carry, twos, fours) : byCoefficients(cells, ones, carry, twos, fours);
}
