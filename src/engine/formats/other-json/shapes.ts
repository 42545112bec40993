// The shapes in which Life programs save their cells as JSON, and the search for one.
import type { Point } from '../../geometry';
import { checkCount } from '../../limits';
import { isClear, symbolOf } from '../matrix/legend';
import type { Matrix } from '../matrix/matrix';
import type { Excerpt } from '../text';
import { fieldOf, isAlive, livePlacesOf, placeIn, stateIn, type LivePlaces } from './cell-values';
import { OTHER_KEY, PLACES_KEY, hasCellsKey, rankOf } from './keys';
import { MAX_CHILDREN, unlikeTheFirst, wholeIn, type JsonNode } from './node';
import { isLineOfCells, isPattern } from './strings';

export type JsonShape = { readonly node: JsonNode } & (
  | { readonly kind: 'rows'; readonly matrix: Matrix }
  /** Every cell in one list or string, row after row. */
  | { readonly kind: 'flat'; readonly fields: () => Excerpt[] }
  /** Objects that each have a cell's x and y. */
  | { readonly kind: 'places'; readonly live: () => LivePlaces }
  /** The live cells, with nothing to say which number is x. */
  | { readonly kind: 'pairs'; readonly places: () => Iterable<Point> }
  /** A pattern in some other format. */
  | { readonly kind: 'text'; readonly text: string }
);

export const PLACE = /^\W?(-?\d+)\s*[,;:_ ]\s*(-?\d+)\W?$/;

/** Enough for any file that holds a world, and few enough to pass quickly over one that holds something else. */
const MAX_VISITS = 2000;
export const MAX_DEPTH = 5;

/** In the order of the file, but with those first whose keys say that they are cells. */
export function shapesIn(root: JsonNode): JsonShape[] {
  const shapes: JsonShape[] = [];
  let visits = 0;
  function visit(node: JsonNode, depth: number): void {
    if (depth > MAX_DEPTH || OTHER_KEY.test(node.name) || ++visits > MAX_VISITS) return;
    const children = node.children();
    const shape = shapeOf(node, children);
    if (shape) shapes.push(shape);
    else for (const child of children) if (child.key || child.type !== 'scalar') visit(child, depth + 1);
  }
  visit(root, 0);
  return shapes.toSorted((a, b) => rankOf(b.node) - rankOf(a.node));
}

function shapeOf(node: JsonNode, children: readonly JsonNode[]): JsonShape | undefined {
  const [first] = children;
  if (typeof node.value === 'string') return textShape(node, node.value);
  if (!first) return undefined;
  if (node.type === 'object') return keyedShape(node, children, () => children);
  if (first.type === 'scalar') return scalarsShape(node, children);
  const parts = first.children();
  if (first.type === 'object') {
    if (placeIn(parts)) return { kind: 'places', node, live: () => livePlacesOf(children) };
    if (stateIn(first) && hasCellsKey(node)) return { kind: 'flat', node, fields: () => children.map(fieldOf) };
    if (/^(?:rows|cols|columns)$/.test(node.name) && parts.filter(isRowOfCells).length === 1) {
      return rowsShape(node, children, (row) => row.children().find(isRowOfCells));
    }
    return keyedShape(node, parts, () => children.flatMap((child) => child.children()));
  }
  const [cell] = parts;
  if (cell?.type === 'object' && stateIn(cell) && placeIn(cell.children())) {
    return { kind: 'places', node, live: () => livePlacesOf(childrenOfEach(children)) };
  }
  if (arePairs(node, children)) return { kind: 'pairs', node, places: () => placesOfPairs(children) };
  if (cell ? !stateIn(cell) : !hasCellsKey(node)) return undefined;
  return rowsShape(node, children, (row) => row);
}

function isRowOfCells(node: JsonNode): boolean {
  return node.type === 'array' && hasCellsKey(node);
}

/** `listIn` finds a row's cells, which some programs wrap in an object. */
function rowsShape(
  node: JsonNode,
  rows: readonly JsonNode[],
  listIn: (row: JsonNode) => JsonNode | undefined,
): JsonShape {
  function* matrix(): Generator<Excerpt[]> {
    for (const row of rows) {
      const list = listIn(row);
      if (list?.type !== 'array') throw unlikeTheFirst(row);
      yield list.children().map(fieldOf);
    }
  }
  return { kind: 'rows', node, matrix };
}

function* childrenOfEach(nodes: readonly JsonNode[]): Generator<JsonNode> {
  for (const node of nodes) yield* node.children();
}

/** A key that says "cells" makes up for a string that looks less like them. */
function textShape(node: JsonNode, text: string): JsonShape | undefined {
  const mayBeFlat = hasCellsKey(node) ? text.length >= 4 : isLineOfCells(text);
  if (mayBeFlat && /^(?:[01]+|[.O*]+)$/.test(text) && node.length === text.length + 2) {
    checkCount('cells in a string', text.length, MAX_CHILDREN, node.span);
    return {
      kind: 'flat',
      node,
      fields: () => Array.from(text, (cell, x) => ({ text: cell, offset: node.offset + 1 + x })),
    };
  }
  const mayBeOne = /[\n$]|^[\dbo]+!$|^x[spq]\d+_/.test(text.trim());
  return isPattern(text) || (mayBeOne && hasCellsKey(node)) ? { kind: 'text', node, text } : undefined;
}

function scalarsShape(node: JsonNode, items: readonly JsonNode[]): JsonShape | undefined {
  if (items.some(({ type }) => type !== 'scalar')) return undefined;
  const texts = items.map(({ value }) => (typeof value === 'string' ? value : undefined));
  const mayBeCells = hasCellsKey(node) || !node.parent;
  if (mayBeCells && texts.every((text) => PLACE.test(text ?? ''))) {
    return { kind: 'pairs', node, places: () => texts.map((text) => placeNamed(text ?? '')) };
  }
  // "010" and " # " are whole rows, though as a spreadsheet's fields they would be one symbol.
  if (items.every(({ value }) => isClear(symbolOf(String(value))) && !/^[01]{2}|^ .|. $/.test(String(value)))) {
    return mayBeCells && items.length >= 4 ? { kind: 'flat', node, fields: () => items.map(fieldOf) } : undefined;
  }
  if (texts.includes(undefined)) return undefined;
  const text = texts.join('\n');
  return hasCellsKey(node) || isPattern(text) ? { kind: 'text', node, text } : undefined;
}

/** `{"3,7": true}`, or `{"7": [3, 4]}` for the live columns of a row. */
function keyedShape(
  node: JsonNode,
  sample: readonly JsonNode[],
  members: () => readonly JsonNode[],
): JsonShape | undefined {
  const isCell = (member: JsonNode): boolean => PLACE.test(member.key);
  const isRow = (member: JsonNode): boolean =>
    /^-?\d+$/.test(member.key) && /^\[[\s\d,-]*\]$/.test(member.excerpt.text);
  const isSparse = (row: JsonNode): boolean => new Set(row.children().map(wholeIn)).size === row.children().length;
  if (sample.length === 0 || !(sample.every(isCell) || sample.every((row) => isRow(row) && isSparse(row))))
    return undefined;
  function* places(): Generator<Point> {
    for (const member of members()) {
      if (isRow(member)) yield* member.children().map((x) => ({ x: Number(x.value), y: Number(member.key) }));
      else if (!isCell(member)) throw unlikeTheFirst(member);
      else if (isAlive(stateIn(member))) yield placeNamed(member.key);
    }
  }
  return { kind: 'pairs', node, places };
}

function placeNamed(text: string): Point {
  const [, x, y] = /(-?\d+)\D+?(-?\d+)/.exec(text) ?? [];
  return { x: Number(x), y: Number(y) };
}

/** Lists of two numbers, or of two and a state. If all are 0 or 1 they are rows, unless the key says otherwise. */
function arePairs(node: JsonNode, lists: readonly JsonNode[]): boolean {
  const texts = lists.map(({ excerpt }) => excerpt.text.replace(/[\s"]/g, ''));
  const isNamedSo = PLACES_KEY.test(node.name);
  const pair = /^\[-?\d+(?:\.0)?,-?\d+(?:\.0)?(?:,(?:1|true|false))?,?\]$/;
  if (!pair.test(texts[0] ?? '')) return false;
  // Three columns may be rows of states, so all of them must look like places.
  if (texts[0]?.split(',').length === 3 && !texts.every((text) => pair.test(text))) return false;
  const hasOnlyBits = texts.every((text) => /^\[[01],[01]\D/.test(text));
  return !hasOnlyBits || (isNamedSo && texts.every((text) => text.length === '[0,0]'.length));
}

function* placesOfPairs(lists: readonly JsonNode[]): Generator<Point> {
  for (const list of lists) {
    const [first, second, state, extra] = list.children();
    const [x, y] = [wholeIn(first), wholeIn(second)];
    if (x === undefined || y === undefined || extra) throw unlikeTheFirst(list);
    if (isAlive(state)) yield { x, y };
  }
}
