// The standard form of a world file.
import type { Rect } from '../../geometry';
import { areaOf, type World } from '../../world/world';
import { encodeRle } from '../rle-body';
import { checkWritable } from '../text';
import { KEYS, VERSION, type Encoding, type Key } from './members';
import { encodeRows } from './rows';

/** The longest side that is written as a picture. */
export const MAX_PICTURE_SIDE = 1024;

export interface EncodedCells {
  readonly encoding: Encoding;
  readonly lines: readonly string[];
  /** The part of the plane that they start from and, as `cells`, spell out. */
  readonly box: Rect;
}

export interface Layout {
  readonly newline: string;
  readonly indent: string;
}

export const STANDARD_LAYOUT: Layout = { newline: '\n', indent: '  ' };

export function writeWorldFile(world: World, layout = STANDARD_LAYOUT): string {
  const { newline, indent } = layout;
  const box = standardBox(world);
  const encoded = encodeCells(world, box, standardEncoding(box));
  const values = { ...settingValues(world, encoded), [encoded.encoding]: listText(encoded.lines, layout) };
  const members = KEYS.flatMap((key) => (values[key] === undefined ? [] : `${indent}"${key}": ${values[key]}`));
  return checkWritable(`{${newline}${members.join(`,${newline}`)}${newline}}${newline}`);
}

export function standardBox({ space, cells }: World): Rect {
  return areaOf(space) ?? cells.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
}

export function standardEncoding({ width, height }: Rect): Encoding {
  return Math.max(width, height) <= MAX_PICTURE_SIDE ? 'cells' : 'rle';
}

export function encodeCells({ cells, rule }: World, box: Rect, encoding: Encoding): EncodedCells {
  return { encoding, box, lines: encoding === 'cells' ? encodeRows(cells, rule, box) : encodeRle(cells, rule, box) };
}

/** The JSON text of each setting that the standard form states. */
export function settingValues(
  world: World,
  { box }: Pick<EncodedCells, 'box'>,
): Partial<Record<Key, string | undefined>> {
  const area = areaOf(world.space);
  return {
    version: json(VERSION),
    name: json(world.name),
    author: json(world.author),
    description: json(world.description),
    rule: json(world.rule.id),
    width: json(area?.width),
    height: json(area?.height),
    edges: json(world.space.edges),
    generation: json(world.generation),
    seed: world.seed === 0 ? undefined : json(world.seed),
    origin: area ? undefined : `[${box.x}, ${box.y}]`,
  };
}

function json(value: string | number | undefined): string | undefined {
  // JSON allows these raw, but terminals obey some and editors take others for line ends.
  const unsafe = /[\u007f-\u009f\u2028\u2029]/g;
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return value === undefined ? undefined : JSON.stringify(value).replace(unsafe, escape);
}

/** A member's list of lines, one a line. No encoding has a character that JSON escapes. */
export function listText(lines: readonly string[], { newline, indent }: Layout): string {
  if (lines.length === 0) return '[]';
  const lineStart = newline + indent + indent;
  return `[${lineStart}"${lines.join(`",${lineStart}"`)}"${newline}${indent}]`;
}
