// A spreadsheet that lists the places of the live cells, one in each row.
import { ScatterBuilder } from '../../cells/scatter-builder';
import { LifeError, at } from '../../errors';
import { quoted } from '../../phrases';
import { parseCoordinate } from '../../typed';
import { BLANK_PLANE } from '../../world/world';
import type { Reading } from '../format';
import { linesOf, spanOf } from '../text';
import { NUMBER, isClear, isClearlyDead, symbolOf } from './legend';

export const X_FIRST = 'each pair of numbers is taken as x and y, and not as a row and a column';

/** With more, "X" and "Y" are likely to be the letters of a grid's columns. */
const MAX_COLUMNS = 8;

interface Columns {
  readonly x: number;
  readonly y: number;
  /** It is -1 if every cell that is listed is alive. */
  readonly state: number;
}

function symbolsIn(line: string): string[] {
  return line.split(/[\t;|]/.test(line) ? /[\t;|]/ : ',', MAX_COLUMNS + 1).map(symbolOf);
}

function columnsNamedIn(heading: string): Columns | undefined {
  const names = symbolsIn(heading);
  const column = (name: RegExp): number => names.findIndex((each) => name.test(each));
  const [x, y] = [column(/^(?:x|col|column)$/i), column(/^(?:y|row)$/i)];
  const state = column(/^(?:(?:is_?)?a?live|state|value)$/);
  return x >= 0 && y >= 0 && names.length <= MAX_COLUMNS ? { x, y, state } : undefined;
}

/** Whether a text's first lines have a heading such as `x,y`, and then numbers. */
export function hasAxes(sample: readonly string[]): boolean {
  const index = sample.findIndex(columnsNamedIn);
  return index >= 0 && index < 4 && sample.slice(index + 1, index + 3).some((line) => /^[\s"]*[+-]?\d/.test(line));
}

/** Without `hasHeading`, the first two columns are taken as x and y. */
export function readPlaces(text: string, hasHeading: boolean): Reading {
  let columns = hasHeading ? undefined : { x: 0, y: 1, state: -1 };
  const builder = new ScatterBuilder();
  for (const line of linesOf(text)) {
    // A first field that is empty, as above pandas' row numbers, still counts.
    const row = (text[line.offset - 1] === '\t' ? '\t' : '') + line.text;
    if (!columns) columns = columnsNamedIn(row);
    else if (/[^\s,;|]/.test(row)) {
      const symbols = symbolsIn(row);
      const [x = '', y = '', state = 'alive'] = [symbols[columns.x], symbols[columns.y], symbols[columns.state]];
      if (!NUMBER.test(x) || !NUMBER.test(y) || !isClear(state)) {
        throw new LifeError(`${quoted(line.text)} is not a cell's place, such as "3,7"`, spanOf(line));
      }
      if (!isClearlyDead(state)) at(spanOf(line), () => builder.add(parseCoordinate(x), parseCoordinate(y), 1));
    }
  }
  const [first] = linesOf(text);
  const warnings = hasHeading ? [] : [{ message: X_FIRST, span: first && spanOf(first) }];
  return { world: { ...BLANK_PLANE, cells: builder.build() }, warnings };
}
