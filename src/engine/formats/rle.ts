// Run-length encoded pattern files, as Golly and the LifeWiki write them and as forums mangle them.
import { LifeError, at } from '../errors';
import type { Point, Size } from '../geometry';
import { MAX_COORDINATE, MAX_GENERATION, MAX_SEED, checkRange } from '../limits';
import { dimensions } from '../phrases';
import { areaOf, type Space, type World } from '../world/world';
import { readComments, writeComments } from './comments';
import type { Format, Reading, Writing } from './format';
import { gollyOrigin, parseGollyRule, writeGollyRule } from './golly-rule';
import { isLifeHistory, marksDropped, withoutHistory } from './life-history';
import { alphabetOf, decodeRle, encodeRle, type Alphabet } from './rle-body';
import { checkWritable, linesOf, spanOf, type Excerpt } from './text';

const LINE_WIDTH = 70;
const HEADER_START = /^x\s*=/i;
const HEADER = /^x\s*=\s*(\d+)\s*,?\s*y\s*=\s*(\d+)\s*,?\s*(?:rule\s*=\s*(.*))?$/i;

const HISTORY_ALPHABET: Alphabet = {
  states: { '.': 0, b: 0, o: 1, A: 1, B: 0, C: 1, D: 0, E: 1, F: 0 },
  hint: 'LifeHistory cells are "." or "A" to "F"',
};

export const RLE: Format = { id: 'rle', title: 'RLE', extensions: ['.rle'], recognises, read, write };

function recognises(text: string): boolean {
  for (const line of linesOf(text)) {
    if (line.text.startsWith('#')) continue;
    return HEADER_START.test(line.text) || /^[\dbo$.A-Fxyz]+(?:!|$)/.test(line.text);
  }
  return false;
}

/** Everything in the file but its cells. */
interface Preamble {
  size?: Size;
  rule?: Excerpt;
  /** In Golly's coordinates. */
  position?: Point;
  generation: number;
  seed: number;
  readonly comments: string[];
}

function read(text: string): Reading {
  const preamble: Preamble = { generation: 0, seed: 0, comments: [] };
  const body: Excerpt[] = [];
  for (const line of linesOf(text)) {
    if (line.text.startsWith('#')) at(spanOf(line), () => readHashLine(line, preamble));
    else if (body.length === 0 && HEADER_START.test(line.text)) readHeader(line, preamble);
    else if (body.push(line) && line.text.includes('!')) break;
  }

  const notation = preamble.rule?.text ?? '';
  const ruleSpan = preamble.rule && spanOf(preamble.rule);
  const { rule, space } = at(ruleSpan, () => parseGollyRule(withoutHistory(notation)));
  const marked = isLifeHistory(notation);
  const alphabet = marked ? HISTORY_ALPHABET : alphabetOf(rule);
  const { cells, extent, outside } = decodeRle(body, alphabet, cornerOf(preamble, space), areaOf(space));
  if (outside && space.edges !== 'unbounded') {
    const message = `the pattern, which is ${dimensions(extent)}, reaches outside its ${dimensions(space)} grid`;
    throw new LifeError(message, outside);
  }
  const { generation, seed, comments } = preamble;
  const world = { ...readComments(comments), rule, space, generation, seed, cells };
  const hasBoundary = marked && body.some((line) => /^[^!]*F/.test(line.text));
  return { world, warnings: marked ? [marksDropped(hasBoundary, ruleSpan)] : [] };
}

function readHeader(line: Excerpt, preamble: Preamble): void {
  const [, width, height, rule] = HEADER.exec(line.text) ?? [];
  if (!width) throw new LifeError('the header should look like "x = 3, y = 3, rule = B3/S23"', spanOf(line));
  preamble.size = { width: Number(width), height: Number(height) };
  if (rule) preamble.rule = { text: rule, offset: line.offset + line.text.length - rule.length };
}

function readHashLine({ text, offset }: Excerpt, preamble: Preamble): void {
  const position =
    /^#[PR]\s+(-?\d+)\s+(-?\d+)$/.exec(text) ?? /^#CXRLE\b.*\bPos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/.exec(text);
  if (position) preamble.position = { x: coordinate(position[1]), y: coordinate(position[2]) };
  if (text.startsWith('#CXRLE')) {
    const [, generation] = /\bGen\s*=\s*(\S+)/.exec(text) ?? [];
    const [, seed] = /\bSeed\s*=\s*(\S+)/.exec(text) ?? [];
    if (generation) preamble.generation = checkRange('the generation', Number(generation), 0, MAX_GENERATION);
    if (seed) preamble.seed = checkRange('the seed', Number(seed), 0, MAX_SEED);
  } else if (/^#r\s/.test(text)) {
    preamble.rule ??= { text: text.slice(2).trim(), offset };
  } else if (!position) {
    preamble.comments.push(text);
  }
}

function coordinate(digits: string | undefined): number {
  return checkRange('a position', Number(digits), -MAX_COORDINATE, MAX_COORDINATE);
}

/** Where Golly puts the body's top-left cell, in our coordinates. */
function cornerOf({ position, size }: Preamble, space: Space): Point {
  const origin = gollyOrigin(space);
  if (position) return { x: origin.x + position.x, y: origin.y + position.y };
  if (space.edges === 'unbounded' || !size?.width || !size.height) return { x: 0, y: 0 };
  if (size.width > space.width || size.height > space.height) return { x: 0, y: 0 };
  return { x: origin.x - (size.width >> 1), y: origin.y - (size.height >> 1) };
}

function write(world: World): Writing {
  const origin = gollyOrigin(world.space);
  const box = world.cells.bounds ?? { ...origin, width: 0, height: 0 };
  const extras = [world.generation ? ` Gen=${world.generation}` : '', world.seed ? ` Seed=${world.seed}` : ''];
  const lines = [
    // Golly looks for this line only at the very top.
    `#CXRLE Pos=${box.x - origin.x},${box.y - origin.y}${extras.join('')}`,
    ...writeComments(world),
    `x = ${box.width}, y = ${box.height}, rule = ${writeGollyRule(world)}`,
  ].concat(encodeRle(world.cells, world.rule, box, LINE_WIDTH));
  return { text: checkWritable(`${lines.join('\n')}\n`), warnings: [] };
}
