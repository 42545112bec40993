// Largest Neighbour and Cyclical Eating. A tile's planes are its red, green and blue cells.
import { and, choose, majority, or, parity, unless, xor } from '../bits';
import { coins } from './coins';
import { CHANGED, PLANE, ROW, TIED, cellsOf, heightOf, leftOf, phaseBytes, topOf, widthOf } from './layout';
import { cellMask, overwrite, rowMaskOf } from './rows';
import { SUMS, TWOS, sumRows } from './sums';

const RED: u32 = 0;
const GREEN: u32 = PLANE;
const BLUE: u32 = 2 * PLANE;

/** How many neighbours of each colour each cell has, bit by bit. Each of the three is laid out like a phase. */
const COUNT_ONES = <u32>memory.data(3 * PLANE, 64);
const COUNT_TWOS = <u32>memory.data(3 * PLANE, 64);
const COUNT_FOURS = <u32>memory.data(3 * PLANE, 64);

/** Eight neighbours are counted as four. That changes nothing: the other colours then have none. */
function countNeighbours(tile: u32, phase: u32, colour: u32): void {
  sumRows(tile, phase * phaseBytes + colour);
  const plane = cellsOf(tile, phase) + colour;
  const size = heightOf(tile) * ROW;
  for (let at: u32 = 0; at < size; at += 16) {
    const sums = SUMS + at;
    // A cell does not vote for itself, so take it off its own row's sum, borrowing if that sum is 2.
    const self = v128.load(plane + at);
    const b0 = xor(v128.load(sums, ROW), self);
    const b1 = unless(v128.load(sums, TWOS + ROW), and(b0, self));
    const a0 = v128.load(sums);
    const c0 = v128.load(sums, 2 * ROW);
    const a1 = v128.load(sums, TWOS);
    const c1 = v128.load(sums, TWOS + 2 * ROW);
    const carry = majority(a0, b0, c0);
    const twos = parity(a1, b1, c1);
    v128.store(colour + at, parity(a0, b0, c0), COUNT_ONES);
    v128.store(colour + at, xor(carry, twos), COUNT_TWOS);
    v128.store(colour + at, or(majority(a1, b1, c1), and(carry, twos)), COUNT_FOURS);
  }
}

function threeOrMore(at: u32): v128 {
  return or(v128.load(at, COUNT_FOURS), and(v128.load(at, COUNT_TWOS), v128.load(at, COUNT_ONES)));
}

/** A colour stays in the lead if it has this bit of the count, or if no leader has. */
function stillLeads(leads: v128, hasBit: v128, anyLeaderHasBit: v128): v128 {
  return unless(leads, unless(anyLeaderHasBit, hasBit));
}

/** `eating` selects Cyclical Eating, where only dead cells follow the vote. `key` is this generation's coin key. */
export function stepColours(tile: u32, phase: u32, eating: bool, key: u32): u32 {
  for (let colour = RED; colour <= BLUE; colour += PLANE) countNeighbours(tile, phase, colour);
  const from = cellsOf(tile, phase);
  const to = cellsOf(tile, phase ^ 1);
  const size = heightOf(tile) * ROW;
  const rowMask = rowMaskOf(widthOf(tile));
  let changes = i64x2.splat(0);
  let report: u32 = 0;

  for (let at: u32 = 0; at < size; at += 16) {
    let wasRed = v128.load(from + at, RED);
    let wasGreen = v128.load(from + at, GREEN);
    let wasBlue = v128.load(from + at, BLUE);
    let voters = cellMask(rowMask, at, size);
    if (eating) {
      voters = unless(voters, or(or(wasRed, wasGreen), wasBlue));
      const eatenRed = and(wasRed, threeOrMore(BLUE + at));
      const eatenGreen = and(wasGreen, threeOrMore(RED + at));
      const eatenBlue = and(wasBlue, threeOrMore(GREEN + at));
      wasRed = parity(wasRed, eatenRed, eatenGreen);
      wasGreen = parity(wasGreen, eatenGreen, eatenBlue);
      wasBlue = parity(wasBlue, eatenBlue, eatenRed);
    }

    // Find the leading colours by elimination, from the counts' highest bit down.
    let red = voters;
    let green = voters;
    let blue = voters;
    let decided = i64x2.splat(0);
    if (v128.any_true(voters)) {
      for (let bit = 0; bit < 3; bit++) {
        const counts = (bit == 0 ? COUNT_FOURS : bit == 1 ? COUNT_TWOS : COUNT_ONES) + at;
        const redBit = and(red, v128.load(counts, RED));
        const greenBit = and(green, v128.load(counts, GREEN));
        const blueBit = and(blue, v128.load(counts, BLUE));
        const anyBit = or(or(redBit, greenBit), blueBit);
        red = stillLeads(red, redBit, anyBit);
        green = stillLeads(green, greenBit, anyBit);
        blue = stillLeads(blue, blueBit, anyBit);
        decided = or(decided, anyBit);
      }

      if (v128.any_true(and(majority(red, green, blue), decided))) {
        report = TIED;
        const x = leftOf(tile);
        const y = topOf(tile) + at / ROW;
        // Between two colours, heads is the later of red, green, blue.
        let threeWay = and(and(and(red, green), blue), decided);
        const heads = coins(key, 0, x, y);
        const redLoses = and(heads, or(green, blue));
        const blueLoses = unless(or(red, green), heads);
        green = unless(green, or(choose(heads, blue, red), threeWay));
        red = unless(red, or(redLoses, threeWay));
        blue = unless(blue, or(blueLoses, threeWay));
        // Among three, two tosses spell a number: 1 is red, 2 is green, 3 is blue, and 0 tosses again.
        for (let toss: u32 = 1; v128.any_true(threeWay); toss += 2) {
          const low = and(threeWay, coins(key, toss, x, y));
          const high = and(threeWay, coins(key, toss + 1, x, y));
          red = or(red, unless(low, high));
          green = or(green, unless(high, low));
          blue = or(blue, and(low, high));
          threeWay = unless(threeWay, or(low, high));
        }
      }
    }

    changes = or(changes, overwrite(to + at + RED, choose(decided, red, wasRed)));
    changes = or(changes, overwrite(to + at + GREEN, choose(decided, green, wasGreen)));
    changes = or(changes, overwrite(to + at + BLUE, choose(decided, blue, wasBlue)));
  }
  return v128.any_true(changes) ? report | CHANGED : report;
}
