// A row of dots and live cells, as plaintext and Life 1.05 have them.
import { CellsBuilder } from '../cells/builder';
import { LifeError, at } from '../errors';
import type { Point } from '../geometry';
import { quoted } from '../phrases';
import { spanOf, symbolAt, type Excerpt } from './text';

export const PICTURE_ROW = /^[.Oo*X]+$/;

/** `hint` says what the format's own symbols are, and `number` counts the row from 1. */
export function decodeRow(builder: CellsBuilder, row: Excerpt, start: Point, number: number, hint: string): void {
  const stray = row.text.search(/[^.Oo*X]/);
  if (stray >= 0) {
    const symbol = symbolAt(row, stray);
    throw new LifeError(`row ${number} has ${quoted(symbol.text)} in column ${stray + 1}; ${hint}`, spanOf(symbol));
  }
  at(spanOf(row), () => {
    for (const run of row.text.matchAll(/[^.]+/g)) builder.fill(start.x + run.index, start.y, run[0].length, 1);
  });
}
