// Reads an RLE body, which both .rle files and a world file's `rle` key hold.
import type { Cells } from '../../cells/cells';
import { RowBuilder } from '../../cells/row-builder';
import { DEAD, type State } from '../../cells/tile';
import { LifeError, at } from '../../errors';
import type { Point, Rect, Size } from '../../geometry';
import { OutOfRange } from '../../limits';
import { oneOf, quoted } from '../../phrases';
import type { Rule } from '../../rules/rule';
import { hasManyStates } from '../../rules/states';
import type { Span } from '../../spans';
import { spanOf, symbolAt, type Excerpt } from '../text';

/** The state that each symbol stands for, and how to tell the user. */
export interface Alphabet {
  readonly states: Readonly<Record<string, State>>;
  readonly hint: string;
}

export function alphabetOf(rule: Rule): Alphabet {
  const own = Object.fromEntries(rule.states.map(({ rleSymbol }, state) => [rleSymbol, state]));
  return {
    states: { '.': DEAD, b: DEAD, ...(hasManyStates(rule) ? {} : { A: 1, x: 1, y: 1, z: 1 }), ...own },
    hint: `${rule.id} cells are ${oneOf(rule.states.map(({ name, rleSymbol }) => `"${rleSymbol}" (${name})`))}`,
  };
}

export interface DecodedBody {
  readonly cells: Cells;
  /** How far the body reaches from its top-left corner, dead cells included. */
  readonly extent: Size;
  /** The first run with a live cell outside the area. If there is one, `cells` lacks all such runs. */
  readonly outside: Span | undefined;
}

const [DIGIT, SPACE, ROW_END, END, UNKNOWN] = [-1, -2, -3, -4, -5];

/** Forums break long lines with zero-width spaces and soft hyphens. */
const INVISIBLE = /[\s\u00ad\u200b\u2060]/;

function tokenTable({ states }: Alphabet): Int8Array {
  const table = new Int8Array(128).fill(UNKNOWN).fill(DIGIT, 0x30, 0x3a);
  const symbols = { ...states, ' ': SPACE, '\t': SPACE, '\r': SPACE, '\n': SPACE, $: ROW_END, '!': END };
  for (const [symbol, token] of Object.entries(symbols)) table[symbol.charCodeAt(0)] = token;
  return table;
}

/** Reads a body whose top-left cell is `corner`. The lines run on, so a count may be split between two. */
export function decodeRle(lines: Iterable<Excerpt>, alphabet: Alphabet, corner: Point, area?: Rect): DecodedBody {
  const tokens = tokenTable(alphabet);
  const builder = new RowBuilder();
  const extent = { width: 0, height: 0 };
  let outside: Span | undefined;
  let [column, row, count] = [0, 0, 0];

  /** Returns whether the line holds the closing mark. */
  function decodeLine({ text, offset }: Excerpt): boolean {
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      const token = tokens[code] ?? (INVISIBLE.test(text.charAt(index)) ? SPACE : UNKNOWN);
      if (token === SPACE) continue;
      if (token === END) return true;
      if (token === DIGIT) {
        count = count * 10 + (code - 0x30);
        if (count > Number.MAX_SAFE_INTEGER) throw new OutOfRange();
        continue;
      }
      if (token === UNKNOWN) {
        const symbol = symbolAt({ text, offset }, index);
        const message = `row ${row + 1} has ${quoted(symbol.text)} in column ${column + 1}; ${alphabet.hint}`;
        throw new LifeError(message, spanOf(symbol));
      }
      const length = count || 1;
      count = 0;
      if (token === ROW_END) {
        row += length;
        column = 0;
      } else {
        if (token !== DEAD && !place(length, token)) outside ??= { offset: offset + index, length: 1 };
        column += length;
        extent.width = Math.max(extent.width, column);
        extent.height = row + 1;
      }
      if (row + column > Number.MAX_SAFE_INTEGER) throw new OutOfRange();
    }
    return false;
  }

  function place(length: number, state: State): boolean {
    const x = corner.x + column;
    const y = corner.y + row;
    if (area && (x < area.x || y < area.y || x + length > area.x + area.width || y >= area.y + area.height))
      return false;
    builder.add(x, y, length, state);
    return true;
  }

  for (const line of lines) if (at(spanOf(line), () => decodeLine(line))) break;
  return { cells: builder.build(), extent, outside };
}
