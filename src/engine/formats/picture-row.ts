// A row of dots and live cells, as plaintext and Life 1.05 have them.
import type { RowBuilder } from '../cells/row-builder';
import { LifeError, at } from '../errors';
import type { Point } from '../geometry';
import { quoted } from '../phrases';
import { spanOf, symbolAt, type Excerpt } from './text';

export const PICTURE_ROW = /^[.Oo*X]+$/;

/** `hint` says what the format's own symbols are, and `number` counts the row from 1. */
export function decodeRow(
  builder: Pick<RowBuilder, 'add'>,
  row: Excerpt,
  start: Point,
  number: number,
  hint: string,
): void {
  const stray = row.text.search(/[^.Oo*X]/);
  if (stray >= 0) {
    const symbol = symbolAt(row, stray);
    throw new LifeError(`row ${number} has ${quoted(symbol.text)} in column ${stray + 1}; ${hint}`, spanOf(symbol));
  }
  at(spanOf(row), () => {
    const { text } = row;
    for (let from = 0; from < text.length; from++) {
      if (text[from] === '.') continue;
      const dot = text.indexOf('.', from);
      const to = dot < 0 ? text.length : dot;
      builder.add(start.x + from, start.y, to - from, 1);
      from = to;
    }
  });
}
