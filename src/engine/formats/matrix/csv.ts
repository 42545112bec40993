// What a spreadsheet saves or copies: a field for each cell, or two columns that list the live cells' places.
import { LifeError } from '../../errors';
import { BLANK_WORLD, type World } from '../../world/world';
import type { Reading, WritableFormat } from '../format';
import { checkedEdit } from '../in-place';
import { checkWritable, linesOf, spanOf, type Excerpt } from '../text';
import { cellRangeOf } from './cell-range';
import { isNote, mayBeCell, symbolOf } from './legend';
import { sampleOf, wholeLinesOf } from './lines';
import { decodeMatrix, editMatrix, fieldsIn, wholeRows, type Fields, type Found } from './matrix';
import { hasAxes, readPlaces } from './places';

/** The comma is last, since it may be a decimal mark between the others. */
const SEPARATORS = ['\t', ';', '|', ','];

const PAIR = /^"?[+-]?\d+"?[\t,;|] *"?[+-]?\d+"?$/;

/** A line of plaintext or RLE, which may have stray tabs around it and is no heading. */
const PATTERN_LINE = /^\s*(?:[.O*]{2,}|[\dbo.A-X$]+[$!])\s*$/;

export const CSV: WritableFormat = {
  id: 'csv',
  title: 'CSV',
  extensions: ['.csv'],
  lacks: ['colours', 'states', 'rule', 'edges', 'position', 'generation', 'seed', 'credits', 'labels'],
  edges: 'wrap',
  recognises(text) {
    const sample = sampleOf(text);
    if (hasAxes(sample)) return true;
    const separator = separatorOf(sample);
    if (!separator) return sample.length > 1 && sample.every((line) => /^[01]$/.test(line));
    if (sample.length === 1 && text.split(separator, 3).length < 3) return false;
    if (sample.some((line) => PATTERN_LINE.test(line))) return false;
    // Tabs that only indent a picture part nothing.
    if (separator === '\t' && !sample.some((line) => /[^\t]\t|^\t+$/.test(line))) return false;
    const rows = sample.filter((line) => isRow(line, separator));
    // Headings come first, so half of the lines will do if the last is among them.
    return rows.length * 2 + Number(rows.at(-1) === sample.at(-1)) > sample.length;
  },
  read(text) {
    const [first] = linesOf(text);
    if (!first) return { world: BLANK_WORLD, warnings: [] };
    const sample = sampleOf(text);
    if (hasAxes(sample)) return readPlaces(text, true);
    const arePairs = sample.every((line) => PAIR.test(line));
    if (arePairs && /[2-9-]|\d\d/.test(sample.join())) return readPlaces(text, false);
    const reading = readCells(text, first);
    if (!arePairs || new Set(sample).size < sample.length) return reading;
    const message = 'the two columns are taken as cells; head them "x,y" if they are places';
    return { ...reading, warnings: [{ message, span: spanOf(first) }] };
  },
  write(world) {
    const rows = wholeRows(world, CSV.title, 2).map((row) => Array.from(row, (cell) => Number(cell !== '.')).join());
    return checkWritable(`${rows.join('\n')}\n`);
  },
};

/** Two columns of 0 and 1 could list places too. They are a grid if a row comes twice, or if the file's name says so. */
export function isNarrowGrid(text: string, isNamedCsv: boolean): boolean {
  const sample = sampleOf(text);
  // Two columns' numbers beside an empty corner are no place, since the row below has three fields.
  if (/^\t0\t1\s*\n0\t\w\S*\t\w/.test(sample.join('\n'))) return true;
  return sample.every((line) => /^ *[01], *[01] *$/.test(line)) && (isNamedCsv || new Set(sample).size < sample.length);
}

function separatorOf(sample: readonly string[]): string | undefined {
  return SEPARATORS.find((mark) => sample.filter((line) => line.includes(mark)).length * 2 >= (sample.length || 1));
}

/**
 * Its first field may be a heading of one word, but not a pattern's comment, and notes may follow its third.
 * A sample may cut a late field short.
 */
function isRow(line: string, separator: string): boolean {
  const [first = '', ...others] = line.split(separator, 9);
  const isHeading = /^"?\w+(?: \d+)?"?$/.test(first) && others.some((field) => field !== '');
  const notes = others.findIndex((field) => isNote(symbolOf(field)));
  const cells = notes > 1 ? others.slice(0, notes) : others;
  return cells.length > 0 && (mayBeCell(first) || isHeading) && cells.every(mayBeCell);
}

export function sheetIn(sheet: Excerpt): Found {
  const separator = separatorOf(sampleOf(sheet.text)) ?? ',';
  const field = new RegExp(`(?<=^|[${separator}])(?: *"[^"]*" *(?![^${separator}])|[^${separator}]*)`, 'g');
  const lines = wholeLinesOf(sheet, /\S|\t/);
  // A table that is drawn with bars has rules across it, and bars at its sides.
  const rows =
    separator === '|'
      ? lines.filter((line) => /[^\s|+:=-]/.test(line.text) || !/[-=]{3}/.test(line.text)).map(withinBars)
      : lines;
  const { body, left, right, warnings } = cellRangeOf(rows, (row) =>
    fieldsIn(row, field).map(({ text }) => symbolOf(text)),
  );
  function* matrix(): Generator<Fields> {
    for (const row of body) yield fieldsIn(row, field).slice(left, right);
  }
  return { matrix, warnings };
}

function readCells(text: string, first: Excerpt): Reading {
  const { matrix, warnings } = sheetIn({ text, offset: 0 });
  const decoded = decodeMatrix(matrix);
  const { cells, size } = decoded;
  if (size.width === 0) throw new LifeError('there are headings here, but no cells', spanOf(first));
  const world: World = { ...BLANK_WORLD, space: { edges: 'wrap', ...size }, cells };
  const asides = warnings.length > 0 ? ['the text around its cells'] : [];
  const file = {
    text,
    world,
    warnings: [...warnings, ...decoded.warnings],
    asides,
    statedBox: { x: 0, y: 0, ...size },
  };
  return { ...file, edit: checkedEdit(CSV, file, (later) => editMatrix(matrix, decoded, later.cells, ['0', '1'])) };
}

function withinBars(line: Excerpt): Excerpt {
  const [, before, text] = /^(\s*\|)(.*)\|\s*$/.exec(line.text) ?? [];
  return before === undefined || text === undefined ? line : { text, offset: line.offset + before.length };
}
