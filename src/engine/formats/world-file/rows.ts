// The `cells` picture: rows of symbols, and the other spellings that people and programs use.
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';
import { forEachRun } from '../../cells/runs';
import { DEAD, type State } from '../../cells/tile';
import { LifeError, at } from '../../errors';
import type { Point, Rect } from '../../geometry';
import { oneOf, quoted } from '../../phrases';
import { MODES } from '../../rules/modes';
import { DEAD_STATE, type Rule, type StateInfo } from '../../rules/rule';
import { sourceOf, type Span } from '../../spans';
import { parseJson, type Json, type JsonList } from './json';
import type { PictureSource } from './picture';

const OTHER_SPELLINGS: Partial<Record<StateInfo['name'], readonly string[]>> = {
  dead: [' ', '-', '_', '0', 'false'],
  alive: ['*', '#', 'x', '1', 'true'],
};

export interface DecodedRows {
  readonly cells: Cells;
  /** How many cells each row spells out. */
  readonly lengths: readonly number[];
  /** The first live cell outside the area. If there is one, `cells` lacks all such cells. */
  readonly outside: Span | undefined;
}

/** One row, whether it was written as a string or as an array. */
interface Row {
  readonly symbols: ArrayLike<string>;
  spanAt(column: number): Span;
}

export function decodeRows(source: PictureSource, rows: JsonList, rule: Rule, corner: Point, area?: Rect): DecodedRows {
  const { text, remedies } = source;
  const spellings = spellingsOf(rule);
  const byCode = Array.from({ length: 128 }, (_, code) => spellings.get(String.fromCharCode(code).toLowerCase()));
  const builder = new CellsBuilder();
  let outside: Span | undefined;

  function decodeRow(row: Row, y: number): void {
    const { symbols } = row;
    let start = 0;
    let current = DEAD;
    for (let x = 0; x <= symbols.length; x++) {
      const symbol = x < symbols.length ? (symbols[x] ?? '') : DEAD_STATE.symbol;
      const state = symbol.length === 1 ? byCode[symbol.charCodeAt(0)] : spellings.get(symbol.trim().toLowerCase());
      if (state === current) continue;
      if (state === undefined) {
        const allowed = oneOf(rule.states.map((known) => `"${known.symbol}"`));
        const message = `row ${y + 1} has ${quoted(symbol)} in column ${x + 1}; ${rule.id} cells are ${allowed}`;
        const modes = MODES.filter((mode) => spellingsOf(mode).has(symbol.trim().toLowerCase()));
        throw new LifeError(
          message,
          row.spanAt(x),
          modes.flatMap((mode) => remedies.useRule(mode)),
        );
      }
      if (current !== DEAD) {
        if (area && (x > area.width || y >= area.height)) outside ??= row.spanAt(x - 1);
        else builder.fill(corner.x + start, corner.y + y, x - start, current);
      }
      start = x;
      current = state;
    }
  }

  const lengths = rows.entries.map(({ value }, y) => {
    const row = rowOf(text, value, y);
    at(value, () => decodeRow(row, y));
    return row.symbols.length;
  });
  return { cells: builder.build(), lengths, outside };
}

function spellingsOf(rule: Rule): Map<string, State> {
  return new Map(
    rule.states.flatMap(({ name, symbol }, state) =>
      [name, symbol.toLowerCase(), ...(OTHER_SPELLINGS[name] ?? [])].map((spelling) => [spelling, state] as const),
    ),
  );
}

function rowOf(text: string, json: Json, y: number): Row {
  if (json.type === 'scalar' && typeof json.value === 'string') {
    const hasEscapes = json.length !== json.value.length + 2;
    return { symbols: json.value, spanAt: (x) => (hasEscapes ? json : { offset: json.offset + 1 + x, length: 1 }) };
  }
  const source = sourceOf(text, json);
  const { root } = parseJson(source, 1);
  if (root?.type !== 'array') {
    throw new LifeError(`row ${y + 1} must be text such as "..O." or a list such as [0, 0, 1, 0]`, json);
  }
  return {
    symbols: root.entries.map(({ value }) => (value.type === 'scalar' ? String(value.value) : sourceOf(source, value))),
    spanAt: (x) => {
      const { offset, length } = root.entries[x] ?? root;
      return { offset: json.offset + offset, length };
    },
  };
}

/** The standard rows for `box`, which must hold all the cells. */
export function encodeRows(cells: Cells, rule: Rule, box: Rect): string[] {
  const symbols = rule.states.map(({ symbol }) => symbol.charCodeAt(0));
  const picture = new Uint8Array(box.width * box.height).fill(DEAD_STATE.symbol.charCodeAt(0));
  forEachRun(cells, (x, y, length, state) => {
    const start = (y - box.y) * box.width + (x - box.x);
    for (let index = start; index < start + length; index++) picture[index] = symbols[state] ?? 0;
  });
  const all = new TextDecoder().decode(picture);
  return Array.from({ length: box.height }, (_, y) => all.slice(y * box.width, (y + 1) * box.width));
}
