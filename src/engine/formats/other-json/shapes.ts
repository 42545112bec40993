// The shapes in which Life programs save their cells as JSON, and the search for one.
import { LifeError } from '../../errors';
import type { Point } from '../../geometry';
import { checkCount } from '../../limits';
import { quoted } from '../../phrases';
import { isClear, isClearlyDead, symbolOf } from '../matrix/legend';
import type { Matrix } from '../matrix/matrix';
import type { Excerpt } from '../text';
import { MAX_CHILDREN, named, wholeIn, type JsonNode } from './node';

export type Shape = { readonly node: JsonNode } & (
  | { readonly kind: 'rows'; readonly matrix: Matrix }
  /** Every cell in one list or string, row after row. */
  | { readonly kind: 'flat'; readonly fields: () => Excerpt[] }
  /** The live cells. `hasAxes` is whether the file says which number is x. */
  | { readonly kind: 'places'; readonly places: () => Iterable<Point>; readonly hasAxes: boolean }
  /** A pattern in some other format. */
  | { readonly kind: 'text'; readonly text: string }
);

const PLACES_KEY = /(?:a?live|living|active)(?:cells?|list)?$|^(?:a?live|living)cell|points$|coord|positions$/;
const GRID_KEY =
  /(?:cells?|board|grid|field|matrix|pattern|states?|world|universe|map|data|layout|rle|seed)$|^(?:rows|shape|life|code|content)$/;
/** Lists of numbers that look like cells, and are not. */
const OTHER_KEY = /dead|colou?r|palette|rule|birth|born|surviv|neighbo|labels/;

const X =
  /^(?:x|col|column|j|c|(?:pos|position|cell|grid|coord)x|(?:x|col|column|horizontal)(?:pos|position|index|coord))$/;
const Y = /^(?:y|row|i|r|(?:pos|position|cell|grid|coord)y|(?:y|row|vertical)(?:pos|position|index|coord))$/;
const STATE = /^(?:is)?(?:a?live|living|active|on)$|(?:state|status)$|^(?:value|val|v)$/;
export const PLACE = /^\W?(-?\d+)\s*[,;:_ ]\s*(-?\d+)\W?$/;

/** Enough for any file that holds a world, and few enough to pass quickly over one that holds something else. */
const MAX_VISITS = 2000;
const MAX_DEPTH = 5;

export function hasCellsKey({ name }: JsonNode): boolean {
  return (PLACES_KEY.test(name) || GRID_KEY.test(name)) && !OTHER_KEY.test(name);
}

/** In the order of the file, but with those first whose keys say that they are cells. */
export function shapesIn(root: JsonNode): Shape[] {
  const shapes: Shape[] = [];
  let visits = 0;
  function visit(node: JsonNode, depth: number): void {
    if (depth > MAX_DEPTH || OTHER_KEY.test(node.name) || ++visits > MAX_VISITS) return;
    const children = node.children();
    const shape = shapeOf(node, children);
    if (shape) shapes.push(shape);
    else for (const child of children) if (child.key || child.type !== 'scalar') visit(child, depth + 1);
  }
  visit(root, 0);
  const rank = ({ node }: Shape): number => Number(hasCellsKey(node)) + Number(node.name === 'cells');
  return shapes.toSorted((a, b) => rank(b) - rank(a));
}

function shapeOf(node: JsonNode, children: readonly JsonNode[]): Shape | undefined {
  const [first] = children;
  if (typeof node.value === 'string') return textShape(node, node.value);
  if (!first) return undefined;
  if (node.type === 'object') return keyedShape(node, children, () => children);
  if (first.type === 'scalar') return scalarsShape(node, children);
  const parts = first.children();
  if (first.type === 'object') {
    if (placeIn(parts)) return { kind: 'places', node, hasAxes: true, places: () => placesOfObjects(children) };
    if (stateIn(first) && hasCellsKey(node)) return { kind: 'flat', node, fields: () => children.map(fieldOf) };
    if (node.name === 'rows' && parts.filter(isRowOfCells).length === 1) {
      return rowsShape(node, children, (row) => row.children().find(isRowOfCells));
    }
    return keyedShape(node, parts, () => children.flatMap((child) => child.children()));
  }
  const [cell] = parts;
  if (cell?.type === 'object' && stateIn(cell) && placeIn(cell.children())) {
    return { kind: 'places', node, hasAxes: true, places: () => placesOfObjects(childrenOfEach(children)) };
  }
  if (arePairs(node, children)) return { kind: 'places', node, hasAxes: false, places: () => placesOfPairs(children) };
  if (cell ? !stateIn(cell) : !hasCellsKey(node)) return undefined;
  return rowsShape(node, children, (row) => row);
}

function isRowOfCells(node: JsonNode): boolean {
  return node.type === 'array' && hasCellsKey(node);
}

/** `listIn` finds a row's cells, which some programs wrap in an object. */
function rowsShape(node: JsonNode, rows: readonly JsonNode[], listIn: (row: JsonNode) => JsonNode | undefined): Shape {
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

/** Under any key, a string is a pattern if it ends as RLE does, or has only a picture's symbols in several rows. */
function textShape(node: JsonNode, text: string): Shape | undefined {
  if (hasCellsKey(node) && text.length >= 4 && /^(?:[01]+|[.O*]+)$/.test(text) && node.length === text.length + 2) {
    checkCount('cells in a string', text.length, MAX_CHILDREN, node.span);
    return {
      kind: 'flat',
      node,
      fields: () => Array.from(text, (cell, x) => ({ text: cell, offset: node.offset + 1 + x })),
    };
  }
  const isPattern = /\$[\dbo\s]{1,99}!\s*$|^[.O*]+\r?\n[.O*\s]+$/.test(text);
  const mayBeOne = /[\n$]|^[\dbo]+!$|^x[spq]\d+_/.test(text.trim());
  return isPattern || (mayBeOne && hasCellsKey(node)) ? { kind: 'text', node, text } : undefined;
}

function scalarsShape(node: JsonNode, items: readonly JsonNode[]): Shape | undefined {
  if (items.some(({ type }) => type !== 'scalar')) return undefined;
  const texts = items.map(({ value }) => (typeof value === 'string' ? value : undefined));
  const mayBeCells = hasCellsKey(node) || !node.parent;
  if (mayBeCells && texts.every((text) => PLACE.test(text ?? ''))) {
    return { kind: 'places', node, hasAxes: false, places: () => texts.map((text) => placeNamed(text ?? '')) };
  }
  if (items.every(({ value }) => isClear(symbolOf(String(value))) && !/^[01]{2}/.test(String(value)))) {
    return mayBeCells && items.length >= 4 ? { kind: 'flat', node, fields: () => items.map(fieldOf) } : undefined;
  }
  if (texts.includes(undefined)) return undefined;
  const text = texts.join('\n');
  return hasCellsKey(node) || /^[.O*#01\n]+$/.test(text) ? { kind: 'text', node, text } : undefined;
}

/** `{"3,7": true}`, or `{"7": [3, 4]}` for the live columns of a row. */
function keyedShape(
  node: JsonNode,
  sample: readonly JsonNode[],
  members: () => readonly JsonNode[],
): Shape | undefined {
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
  return { kind: 'places', node, hasAxes: false, places };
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

function* placesOfObjects(objects: Iterable<JsonNode>): Generator<Point> {
  for (const object of objects) {
    const members = object.children();
    const place = placeIn(members);
    if (!place) throw unlikeTheFirst(object);
    const dead = named(members, /^(?:is)?dead$/);
    if (dead ? !isAlive(dead) : isAlive(named(members, STATE))) yield place;
  }
}

function placeIn(members: readonly JsonNode[]): Point | undefined {
  // What has a list in it is a whole pattern, and its place is only where that goes.
  if (members.some((member) => member.type === 'array' && hasCellsKey(member))) return undefined;
  const [x, y] = [wholeIn(named(members, X)), wholeIn(named(members, Y))];
  if (x !== undefined && y !== undefined) return { x, y };
  const inner = named(members, /^(?:pos|position|location|point|coords?|coordinates?)$/);
  return inner?.type === 'object' ? placeIn(inner.children()) : undefined;
}

/** A cell is a plain value, or an object with one that says whether it is alive. */
function stateIn(cell: JsonNode): JsonNode | undefined {
  const state = cell.type === 'object' ? named(cell.children(), STATE) : cell;
  return state?.type === 'scalar' ? state : undefined;
}

function fieldOf(cell: JsonNode): Excerpt {
  const state = stateIn(cell);
  if (!state) throw unlikeTheFirst(cell);
  return state.excerpt;
}

/** A cell that is listed with no state is alive. */
function isAlive(state: JsonNode | undefined): boolean {
  const symbol = state ? symbolOf(state.excerpt.text) : 'alive';
  if (!isClear(symbol))
    throw new LifeError(`${quoted(symbol)} says neither that a cell is alive nor that it is dead`, state?.span);
  return !isClearlyDead(symbol);
}

function unlikeTheFirst(node: JsonNode): LifeError {
  return new LifeError(`${quoted(node.excerpt.text)} is not in the form that the first of its list has`, node.span);
}
