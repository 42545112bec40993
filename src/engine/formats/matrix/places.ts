// A spreadsheet that lists the places of the live cells, one in each row.
import { ScatterBuilder } from '../../cells/scatter-builder';
import { LifeError, at } from '../../errors';
import { loosely, quoted } from '../../phrases';
import { parseCoordinate } from '../../typed';
import { BLANK_PLANE } from '../../world/world';
import type { Reading } from '../format';
import { linesOf, spanOf } from '../text';
import { NUMBER, isClear, isClearlyDead, symbolOf } from './legend';

export const X_FIRST = 'each pair of numbers is taken as x and y, and not as a row and a column';

/** The names of the column or key that says whether a cell is alive, the surest first. */
export const STATE_NAMES = [
  /^(?:is)?(?:a?live|living)$/,
  /^(?!next|new|prev|last|old).*(?:state|status)$/,
  /^(?:is)?(?:active|on|filled|populated|occupied)$/,
  /^(?:value|val|v)$/,
];

/** With more, "X" and "Y" are likely to be the letters of a grid's columns. */
const MAX_COLUMNS = 8;

interface Columns {
  readonly x: number;
  readonly y: number;
  /** It is -1 if every cell that is listed is alive. */
  readonly state: number;
  /** The heading of a column that is none of those. */
  readonly unread?: string | undefined;
}

function symbolsIn(line: string): string[] {
  return line.split(/[\t;|]/.test(line) ? /[\t;|]/ : ',', MAX_COLUMNS + 1).map(symbolOf);
}

function columnsNamedIn(heading: string): Columns | undefined {
  const names = symbolsIn(heading);
  const column = (name: RegExp): number => names.findIndex((each) => name.test(loosely(each)));
  const [x, y] = [column(/^(?:x|col|column)$/), column(/^(?:y|row)$/)];
  const state = STATE_NAMES.map(column).find((index) => index >= 0) ?? -1;
  const unread = names.find((name, index) => name !== '' && ![x, y, state].includes(index));
  return x >= 0 && y >= 0 && names.length <= MAX_COLUMNS ? { x, y, state, unread } : undefined;
}

/** Whether a text's first lines have a heading such as `x,y`, and then numbers. */
export function hasAxes(sample: readonly string[]): boolean {
  const index = sample.findIndex(columnsNamedIn);
  return index >= 0 && index < 4 && sample.slice(index + 1, index + 3).some((line) => /^[\s"]*[+-]?\d/.test(line));
}

/** Without `hasHeading`, the first two columns are taken as x and y. */
export function readPlaces(text: string, hasHeading: boolean): Reading {
  let columns: Columns | undefined = hasHeading ? undefined : { x: 0, y: 1, state: -1 };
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
  const message = columns && hasHeading ? doubtAbout(columns) : X_FIRST;
  const warnings = message ? [{ message, span: first && spanOf(first) }] : [];
  return { world: { ...BLANK_PLANE, cells: builder.build() }, warnings };
}

function doubtAbout({ state, unread }: Columns): string | undefined {
  if (unread === undefined) return undefined;
  return `the column ${quoted(unread)} is ignored${state < 0 ? ', and every row is taken as a live cell' : ''}`;
}
