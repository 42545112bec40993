// A matrix is rows of fields, with a field for each cell: a spreadsheet, a picture in two symbols, or lists in JSON.
import type { Cells } from '../../cells/cells';
import { RowBuilder } from '../../cells/row-builder';
import { LifeError, type Problem } from '../../errors';
import type { Size } from '../../geometry';
import { MAX_FILE_BYTES, MAX_SIDE, TooLargeFor, checkCount } from '../../limits';
import { dimensions, grouped } from '../../phrases';
import { CONWAY } from '../../rules/two-state';
import { inOrder, type TextEdit } from '../../spans';
import { DEFAULT_SIDE, type World } from '../../world/world';
import { replaced, spanOf, type Excerpt } from '../text';
import { encodeRows } from '../world-file/rows';
import { standardBox } from '../world-file/write';
import { isClear, legendOf, oddOneOut, symbolOf, type Legend, type Use } from './legend';

export type Fields = readonly Excerpt[];

/** Gives the rows afresh each time, one by one, since together they may have sixteen million fields. */
export type Matrix = () => Iterable<Fields>;

/** A matrix, and what was guessed in telling it from the text around it. */
export interface Found {
  readonly matrix: Matrix;
  readonly warnings: readonly Problem[];
}

export interface DecodedMatrix extends Legend {
  /** The first field is (0, 0). */
  readonly cells: Cells;
  readonly size: Size;
}

/** More spellings than any file has for dead and alive together. */
const MAX_SYMBOLS = 32;

const PAIRS = [
  ['false', 'true'],
  ['False', 'True'],
  ['FALSE', 'TRUE'],
] as const;

export function decodeMatrix(matrix: Matrix): DecodedMatrix {
  const uses = new Map<string, Use>();
  const size = { width: 0, height: 0 };
  for (const fields of matrix()) {
    checkCount('rows', ++size.height, MAX_SIDE);
    size.width = Math.max(size.width, fields.length);
    fields.forEach((first, x) => {
      const symbol = symbolOf(first.text);
      const use = uses.get(symbol) ?? { symbol, first, row: size.height, column: x + 1, count: 0 };
      if (use.count++ > 0 || uses.set(symbol, use).size <= MAX_SYMBOLS) return;
      const all = [...uses.values()];
      throw oddOneOut(all.slice(2).find((other) => !isClear(other.symbol)) ?? use, all);
    });
  }

  const legend = legendOf([...uses.values()]);
  const alive = new Set(legend.alive.map(({ symbol }) => symbol));
  const builder = new RowBuilder();
  let y = 0;
  for (const fields of matrix()) {
    builder.addRow(0, y++, new Uint8Array(fields.map(({ text }) => Number(alive.has(symbolOf(text))))));
  }
  return { ...legend, cells: builder.build(), size };
}

/** The fields of a line, which are what a global pattern matches in it. */
export function fieldsIn(line: Excerpt, field: RegExp): Excerpt[] {
  const fields: Excerpt[] = [];
  for (const { 0: text, index } of line.text.matchAll(field)) {
    if (fields.push({ text, offset: line.offset + index }) > MAX_SIDE + 1) break;
  }
  checkCount('columns', fields.length, MAX_SIDE, spanOf(line));
  return fields;
}

/**
 * Changes the fields whose cells have changed, and nothing else. A cell that has no field is left out, which the
 * caller's check then finds. `usual` serves a matrix that has no dead cell to copy, or no live one.
 */
export function editMatrix(
  matrix: Matrix,
  { dead, alive }: Legend,
  cells: Cells,
  usual: readonly [dead: string, alive: string],
): TextEdit[] {
  const [deadText, liveText] = [dead[0]?.first.text, alive[0]?.first.text];
  const pair = PAIRS.find((known) => known[0] === deadText || known[1] === liveText) ?? usual;
  const symbols = [deadText ?? pair[0], liveText ?? pair[1]];
  const stateAt = cells.reader();
  const edits: TextEdit[] = [];
  let y = 0;
  for (const fields of matrix()) {
    fields.forEach((field, x) => {
      const [state, symbol] = [Math.min(stateAt({ x, y }), 1), symbolOf(field.text)];
      const before = Number(alive.some((use) => use.symbol === symbol));
      if (state !== before) edits.push(replaced(field, symbols[state] ?? ''));
    });
    y++;
  }
  return inOrder(edits);
}

/** Every cell of a world, as rows of "." and "O". An unbounded world becomes the box around its live cells. */
export function wholeRows(world: World, title: string, leastCellBytes: number): string[] {
  const whole = standardBox(world);
  const box = whole.width > 0 ? whole : { ...whole, width: DEFAULT_SIDE, height: DEFAULT_SIDE };
  if (box.width * box.height * leastCellBytes > MAX_FILE_BYTES) {
    throw new TooLargeFor(title, `a picture of ${dimensions(box)}`);
  }
  if (Math.max(box.width, box.height) > MAX_SIDE) {
    throw new LifeError(`the pattern is ${dimensions(box)}, and the limit for a side is ${grouped(MAX_SIDE)}`);
  }
  return encodeRows(world.cells, CONWAY, box);
}
