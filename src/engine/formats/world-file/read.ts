import { LifeError, at, type Remedy } from '../../errors';
import { rectOf, type Point, type Rect, type Size } from '../../geometry';
import { MAX_COORDINATE, MAX_GENERATION, MAX_SEED, MAX_SIDE, TooLargeToRead } from '../../limits';
import { dimensions, grouped } from '../../phrases';
import { CONWAY } from '../../rules/two-state';
import { MODES, NO_TABLES, parseRule, resolveRule, type Tables } from '../../rules/table';
import { needsEdges, type Rule } from '../../rules/rule';
import { likelyMeant } from '../../spelling';
import { EDGES, hasSize, parseEdges, type BoundedSpace, type Edges, type Space } from '../../topology/space';
import { BLANK_WORLD, DEFAULT_SIDE, checkRuleFits } from '../../world/world';
import { citingTables } from '../embedded-table';
import type { Reading } from '../format';
import { fitsInFile } from '../text';
import { parseJson, type JsonDocument } from './json';
import type { Encoding } from './keys';
import { Members, wholeNumber, type PictureSource } from './members';
import { readPicture, type DecodedPicture } from './picture';
import { Remedies } from './remedies';
import { readOwnTable, type OwnTable } from './table';

/** A world, with what an edit needs to know about the text that it came from. */
export interface WorldFile extends Reading {
  readonly text: string;
  readonly json: JsonDocument;
  readonly members: Members;
  readonly encoding: Encoding | undefined;
  /** The part of the plane that the picture spells out. */
  readonly box: Rect;
}

interface Placed {
  readonly space: Space;
  readonly corner: Point;
  readonly picture: DecodedPicture;
}

const TOP_LEFT: Point = { x: 0, y: 0 };

export function readWorldFile(text: string, nearby = NO_TABLES): WorldFile {
  if (!fitsInFile(text)) throw new TooLargeToRead();
  const json = parseJson(text);
  const { root } = json;
  if (root?.type === 'scalar') throw new LifeError('this JSON is not a world, which starts with {', root);
  const remedies = new Remedies({ text, json });
  const members = new Members(root?.type === 'object' ? root : undefined, remedies);
  const source = { text, members, remedies, bareRows: root?.type === 'array' ? root : undefined };

  const listed = members.value('table');
  const table = listed && readOwnTable(listed);
  const rule = table ? ruleBeside(table, members) : ruleNamed(source, nearby);
  const edges =
    members.parsed('edges', parseEdges, (typed) => edgesLike(typed).flatMap((like) => remedies.useEdges(like))) ??
    BLANK_WORLD.space.edges;
  at(
    members.value('edges'),
    () => checkRuleFits(rule, edges),
    () => remedies.useEdges('wrap'),
  );
  const settings = {
    name: members.text('name'),
    author: members.text('author'),
    description: members.text('description'),
    generation: members.whole('generation', 0, MAX_GENERATION) ?? 0,
    seed: members.whole('seed', 0, MAX_SEED) ?? 0,
  };
  const { space, corner, picture } = hasSize(edges) ? readBounded(source, rule, edges) : readUnbounded(source, rule);

  return {
    world: { ...settings, rule, space, cells: picture.cells },
    warnings: members.warnings,
    asides: [...(json.comments.length > 0 ? ['its comments'] : []), ...(members.hasOthers ? ['its other keys'] : [])],
    ownTables: new Map(table && [[table.name, table.source]]),
    text,
    json,
    members,
    encoding: picture.encoding,
    box: { ...corner, ...picture.extent },
  };
}

function ruleNamed({ members, remedies }: PictureSource, nearby: Tables): Rule {
  const resolve = (name: string): Rule => resolveRule(name.trim(), nearby);
  return members.parsed('rule', resolve, (typed) => remedies.useRule(ruleLike(typed))) ?? BLANK_WORLD.rule;
}

/** A file that has a table need not name it. */
function ruleBeside(table: OwnTable, members: Members): Rule {
  const resolve = (name: string): Rule => resolveRule(name.trim(), () => table.source);
  return citingTables(
    (_, line) => table.spanOf(line),
    () => members.parsed('rule', resolve, () => []) ?? at(members.value('table'), () => parseRule(table.source)),
  );
}

function ruleLike(typed: string): Rule {
  const ids = MODES.map(({ id }) => id);
  return parseRule(likelyMeant(typed, ids) ?? CONWAY.id);
}

function edgesLike(typed: string): readonly Edges[] {
  const meant = likelyMeant(typed, EDGES);
  return meant ? [meant] : EDGES;
}

function readBounded(source: PictureSource, rule: Rule, edges: BoundedSpace['edges']): Placed {
  const { members, remedies } = source;
  const unbounding = (): Remedy[] => (needsEdges(rule) ? [] : remedies.makeUnbounded());
  const origin = members.value('origin');
  if (origin) {
    const message = 'only an unbounded world has an "origin"; a bounded one starts at (0, 0)';
    throw new LifeError(message, origin, [...unbounding(), ...remedies.removeOrigin()]);
  }
  const width = members.whole('width', 1, MAX_SIDE);
  const height = members.whole('height', 1, MAX_SIDE);
  const picture = readPicture(source, rule, TOP_LEFT, rectOf({ width: width ?? MAX_SIDE, height: height ?? MAX_SIDE }));

  const implied = impliedSize(picture.extent);
  const space = { edges, width: width ?? implied.width, height: height ?? implied.height };
  if (Math.max(space.width, space.height) > MAX_SIDE) {
    const message = `the picture is ${dimensions(picture.extent)}, and the limit for a side is ${grouped(MAX_SIDE)}`;
    throw new LifeError(message, picture.outside ?? members.value(picture.encoding ?? 'cells'), unbounding());
  }
  if (picture.outside) {
    const message = `a live cell lies outside the world, whose width and height are ${dimensions(space)}`;
    const { extent, outside } = picture;
    const grown = { width: Math.max(space.width, extent.width), height: Math.max(space.height, extent.height) };
    const ways = [...remedies.growTo(grown), ...unbounding()];
    throw new LifeError(`${message}; the picture is ${dimensions(extent)}`, outside, ways);
  }
  return { space, corner: TOP_LEFT, picture };
}

/** The size of a bounded world that does not state one. */
function impliedSize(picture: Size): Size {
  return { width: picture.width || DEFAULT_SIDE, height: picture.height || DEFAULT_SIDE };
}

function readUnbounded(source: PictureSource, rule: Rule): Placed {
  const { members, remedies } = source;
  const size = members.value('width') ?? members.value('height') ?? members.value('dimension');
  if (size) {
    const message = 'an unbounded world has no width or height; remove them, or use wrap or dead edges';
    throw new LifeError(message, size, [...remedies.makeUnbounded(), ...remedies.useEdges('wrap')]);
  }

  const origin = members.value('origin');
  const [x, y, extra] = origin?.type === 'array' ? origin.entries : [];
  if (origin && (!y || extra)) throw new LifeError('"origin" must be two numbers, such as [-10, 5]', origin);
  const [left = 0, top = 0] = [x, y].map(
    (entry) => entry && wholeNumber('each part of "origin"', entry.value, -MAX_COORDINATE, MAX_COORDINATE),
  );
  const corner = { x: left, y: top };
  return { space: { edges: 'unbounded' }, corner, picture: readPicture(source, rule, corner, undefined) };
}
