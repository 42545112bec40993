import { MAX_ITEMS, checkCount, checkRun } from '../limits';
import type { Cells } from './cells';
import { RowBuilder } from './row-builder';
import { lowestBit } from './tile';

/** Makes two-state cells from runs that come in any order and may overlap, by sorting them for a `RowBuilder`. */
export class ScatterBuilder {
  // Pieces of 32 cells, each at an x that 32 divides. Three lists of numbers take a third of the memory of one of objects.
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private readonly words: number[] = [];

  /** Makes `length` cells alive, from (x, y) rightwards. */
  add(x: number, y: number, length: number): void {
    checkRun(x, y, length);
    for (let left = Math.floor(x / 32) * 32; left < x + length; left += 32) {
      const [from, to] = [Math.max(x - left, 0), Math.min(x + length - left, 32)];
      this.addWord(left, y, (-1 >>> (32 - (to - from))) << from);
    }
  }

  build(): Cells {
    const { xs, ys, words } = this;
    const compare = (a: number, b: number): number => (ys[a] ?? 0) - (ys[b] ?? 0) || (xs[a] ?? 0) - (xs[b] ?? 0);
    const order = words.map((_, piece) => piece).sort(compare);
    const rows = new RowBuilder();
    let word = 0;
    order.forEach((piece, at) => {
      word |= words[piece] ?? 0;
      const next = order[at + 1];
      if (next !== undefined && compare(piece, next) === 0) return;
      for (; word !== 0; word &= word - 1) rows.add((xs[piece] ?? 0) + lowestBit(word), ys[piece] ?? 0, 1, 1);
    });
    return rows.build();
  }

  private addWord(x: number, y: number, word: number): void {
    const { xs, ys, words } = this;
    if (xs.at(-1) !== x || ys.at(-1) !== y) {
      checkCount('separate pieces', words.length + 1, MAX_ITEMS);
      xs.push(x);
      ys.push(y);
      words.push(word);
    } else words[words.length - 1] = (words.at(-1) ?? 0) | word;
  }
}
