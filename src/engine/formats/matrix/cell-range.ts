// Which part of a spreadsheet holds the cells: not its headings or notes, and not the empty rows and columns around them.
import type { Problem } from '../../errors';
import { spanOf, type Excerpt } from '../text';
import { NUMBER, isClear, isClearlyDead, isNote } from './legend';

export interface CellRange {
  readonly body: readonly Excerpt[];
  /** The first column of cells, and the one after the last. */
  readonly left: number;
  readonly right: number;
  /** One for each kind of heading or note that is left out. */
  readonly warnings: readonly Problem[];
}

export function cellRangeOf(rows: readonly Excerpt[], symbolsIn: (row: Excerpt) => string[]): CellRange {
  function startBelow(index: number): string | undefined {
    const next = rows.slice(index + 1).find((row) => symbolsIn(row).some(isFilled));
    return next && symbolsIn(next)[0];
  }
  let top = 0;
  for (const [index, row] of rows.entries()) {
    const symbols = symbolsIn(row);
    // Numbers that stop at 0 or 1 look like cells, unless a row's number follows under the empty corner.
    if (areHeadings(symbols) || (numbersColumns(symbols) && startBelow(index) === '0')) top = index + 1;
    else if (symbols.some(isFilled)) break;
  }
  const below = rows.slice(top).map((row, index) => {
    const symbols = symbolsIn(row);
    const [first, last] = [symbols.findIndex(isFilled), symbols.findLastIndex(isFilled)];
    const lastCell = symbols.findLastIndex((symbol) => isFilled(symbol) && !isNote(symbol));
    const firstNote = symbols.findIndex((symbol, x) => x > 0 && isNote(symbol));
    const spellsDead = symbols.some((symbol, x) => x > first && isFilled(symbol) && isClearlyDead(symbol));
    return { row, index, first, last, lastCell, firstNote, start: symbols[0] ?? '', spellsDead };
  });
  const noted = below.filter(({ firstNote }) => firstNote >= 0);
  const notesLeft = noted.reduce((least, { firstNote }) => Math.min(least, firstNote), Infinity);
  const cellsRight = below.reduce((most, { lastCell }) => Math.max(most, lastCell + 1), 0);
  // Words among the cells, or with no more than row numbers beside them, are symbols.
  const note = cellsRight > 1 && notesLeft >= cellsRight ? noted[0] : undefined;

  const filled = below.filter(({ last, lastCell }) => (note ? lastCell : last) >= 0);
  const starts = filled.map(({ start }) => start);
  const [heading, firstRow] = [rows[top - 1], filled[0]?.row];
  const isNumbered =
    heading !== undefined && symbolsIn(heading)[0] === '' && (countFrom(0, starts) || countFrom(1, starts));
  const hasRowHeadings =
    isNumbered || (starts.length > (top > 0 ? 1 : 2) && starts.every(isFilled) && areHeadings(starts));

  const warnings: Problem[] = [];
  if (heading) {
    const message = top === 1 ? 'the first row is taken as a heading' : `the first ${top} rows are taken as headings`;
    warnings.push({ message, span: spanOf(heading) });
  }
  if (firstRow && hasRowHeadings)
    warnings.push({ message: 'the first column is taken as headings', span: spanOf(firstRow) });
  if (note)
    warnings.push({ message: `the words from column ${notesLeft + 1} on are taken as notes`, span: spanOf(note.row) });

  // Unless dead cells have a symbol of their own, what is empty is part of the world.
  if (!filled.some(({ spellsDead }) => spellsDead)) {
    const body = below.slice(below.findIndex(({ row }) => row.text !== '')).map(({ row }) => row);
    return { body, left: Number(hasRowHeadings), right: note ? notesLeft : Infinity, warnings };
  }
  const belowGap = filled.find(({ index }, place) => place > 0 && index > (filled[place - 1]?.index ?? 0) + 1);
  // Some programs write a blank line after every row.
  if (belowGap && filled.length * 2 - 1 > below.length) {
    warnings.push({ message: 'the empty rows above this one are left out', span: spanOf(belowGap.row) });
  }
  return {
    body: filled.map(({ row }) => row),
    left: hasRowHeadings ? 1 : filled.reduce((least, { first }) => Math.min(least, first), Infinity),
    right: note ? cellsRight : filled.reduce((most, { last }) => Math.max(most, last + 1), 0),
    warnings,
  };
}

function isFilled(symbol: string): boolean {
  return symbol !== '';
}

function numbersColumns(symbols: readonly string[]): boolean {
  return symbols[0] === '' && countFrom(0, symbols.slice(1, symbols.findLastIndex(isFilled) + 1));
}

function countFrom(start: number, symbols: readonly string[]): boolean {
  return symbols.length > 0 && symbols.every((symbol, index) => symbol === String(start + index));
}

/** Headings count upwards, or are names that all differ. One character alone is more likely a live cell. */
function areHeadings(symbols: readonly string[]): boolean {
  const filled = symbols.filter(isFilled);
  const numbers = filled.slice(NUMBER.test(filled[0] ?? '') ? 0 : 1).map(Number);
  const isCounting = numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
  if (isCounting && numbers.length > 1 && (numbers.at(-1) ?? 0) > 1) return true;
  const names = filled.filter((symbol) => !isClear(symbol) && !NUMBER.test(symbol));
  const isLone = filled.length === 1 && Array.from(filled.join('')).length === 1;
  return names.length * 2 > filled.length && new Set(filled).size === filled.length && !isLone;
}
