// The worlds that a program is given. They are few, since some programs take seconds to start, and always the same.
import { DEAD, type State } from '../cells/tile';
import { coinKey, coins } from '../rules/coins';
import type { Rule } from '../rules/rule';
import { rowsOf, widthOf, type Rows } from './terms';

export interface TestCase {
  /** As in "It failed on ...". */
  readonly name: string;
  readonly rows: Rows;
  /** It has so much in it that a guess at a program's mistake is unlikely to fit it by chance. */
  readonly isRich?: true;
}

/** Small squares come first, so that a program which fails only on oblong or large worlds is seen to pass the others. */
export function casesFor(rule: Rule): TestCase[] {
  const { radius } = rule.neighbourhood;
  // One soup must be wide enough to fill a cell's neighbourhood.
  const side = Math.max(Math.min(20 + 4 * radius, 64), 2 * radius + 1);
  const cases: TestCase[] = [
    { name: 'a blinker', rows: drawn('..... ..... .***. ..... .....') },
    { name: 'a glider', rows: drawn('...... ..*... ...*.. .***.. ...... ......') },
    { name: 'cells along the edges', rows: drawn('**.*** *....* *..... .....* *....* ***.**') },
    { name: 'a square soup', rows: soup(9, 9, () => 0.4), isRich: true },
    { name: 'a wide world', rows: soup(8, 4, () => 0.45) },
    { name: 'a tall world', rows: soup(5, 9, () => 0.45) },
    { name: 'an empty world', rows: drawn('... ... ...') },
    { name: 'a full world', rows: drawn('**** **** **** ****') },
    { name: 'a single row', rows: drawn('***.**') },
    { name: 'a single column', rows: drawn('* * . * * *') },
    { name: 'a soup that grows denser', rows: soup(side + 3, side, (x) => x / side) },
    { name: 'every arrangement of neighbours', rows: everyArrangement(), isRich: true },
  ];
  return cases.map((each) => ({ ...each, rows: withEveryState(each.rows, rule) }));
}

function drawn(rows: string): Rows {
  return rows.split(' ').map((row) => Array.from(row, (symbol) => Number(symbol === '*')));
}

/** From 0 up to 1, and the same each time. */
function chance(seed: number, x: number, y: number): number {
  return (coins(coinKey(seed, 0), x, 0, y) >>> 0) / 2 ** 32;
}

function soup(width: number, height: number, densityAt: (x: number) => number): Rows {
  return rowsOf(width, height, (x, y) => Number(chance(width, x, y) < densityAt(x)));
}

/** Half of the live cells stay in state 1, which in most rules is the one that counts as a neighbour. */
function withEveryState(rows: Rows, { states }: Rule): Rows {
  const liveState = (x: number, y: number): State =>
    1 + Math.max(0, Math.floor((2 * chance(0, x, y) - 1) * (states.length - 1)));
  return rowsOf(widthOf(rows), rows.length, (x, y) => (rows[y]?.[x] ? liveState(x, y) : DEAD));
}

/**
 * Holds all 512 squares of 3 × 3, and so every count of neighbours round a live cell and a dead one. A column of three
 * cells is a digit from 0 to 7. Always adding the highest digit that makes a new triple gives a de Bruijn sequence, in
 * which every triple comes once. That is cut into 16 strips, which overlap by two columns.
 */
function everyArrangement(): Rows {
  const columns = [0, 0, 0];
  const seen = new Set([0]);
  for (let triple = 0; seen.size < 512; seen.add(triple)) {
    triple = ((triple << 3) & 511) | 7;
    while (seen.has(triple)) triple--;
    columns.push(triple & 7);
  }
  return rowsOf(34, 48, (x, y) => ((columns[32 * Math.floor(y / 3) + x] ?? 0) >> (y % 3)) & 1);
}
