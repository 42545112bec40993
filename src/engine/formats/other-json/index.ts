// The JSON that other Life programs save. It has no standard, so the cells are sought by their shape.
import { LifeError, at, type Problem } from '../../errors';
import type { Size } from '../../geometry';
import { dimensions, quoted } from '../../phrases';
import { NO_TABLES, type Tables } from '../../rules/table';
import { holds } from '../../topology/areas';
import { hasSize } from '../../topology/edges';
import { areaOf, spaceOf, type Space } from '../../topology/space';
import { checkRuleFits, isSound, type World } from '../../world/world';
import type { Format, Reading, Source } from '../format';
import { checkedEdit } from '../in-place';
import { WORLD_FILE, editable } from '../world-file';
import { parseJson, type JsonText } from '../world-file/json';
import { readWorldFile } from '../world-file/read';
import { LATEST_VERSION } from '../world-file/version';
import { decodeShape } from './cells';
import { hasCellsKey } from './keys';
import { JsonNode, named } from './node';
import { statedAround, type Stated } from './settings';
import { MAX_DEPTH, PLACE, shapesIn, type JsonShape } from './shapes';
import { isLineOfCells } from './strings';

/** It is not in the table of formats, since only a failed reading tells it from a world file. */
const OTHER_JSON: Format = {
  id: 'other-json',
  title: 'Other JSON',
  extensions: [],
  recognises: (text) => WORLD_FILE.recognises(text),
  read(text, tables = NO_TABLES) {
    const reading = readOther({ text, json: parseJson(text) }, tables, false);
    if (!reading) throw new LifeError('this JSON has no cells');
    return reading;
  },
};

const NOT_CELLS =
  /^(?:name|author|labels|table|origin|shift|dimensions?|size|offset|rules?)$|birth|born|surviv|colou?r|palette/;
const PACKED = /^\S{12}|^\[|^[\w+/]+=+$|^(?=.*\d)[\da-f]{4,}$/i;
const OUR_KEYS = /^(?:cells|rle|macrocell|initialcellstates)$/;

/** Reads JSON as `ours`, a world file's format, unless its cells are in a place or a shape that only others use. */
export function readJson(text: string, ours: Format, tables: Tables): Source {
  const json = parseJson(text);
  let own: Reading;
  try {
    own = editable(readWorldFile(text, tables, json));
  } catch (error) {
    const other = error instanceof LifeError && readOther({ text, json }, tables, false);
    if (!other) throw error;
    return { ...other, format: OTHER_JSON };
  }
  const other = own.world.cells.root ? undefined : readOther({ text, json }, tables, true);
  if (other) return { ...other, format: OTHER_JSON };
  return { ...own, warnings: [...own.warnings, ...doubtAboutPairs(text, own.world)], format: ours };
}

/** Three or four different pairs of 0 and 1 are read as rows, but they could be the places of a block's cells. */
function doubtAboutPairs(text: string, { space }: World): Problem[] {
  const list = areaOf(space)?.width === 2 && /\[(?:\s*\[\s*[01]\s*,\s*[01]\s*\](?:\s*,)?){3,4}\s*\]/.exec(text);
  if (!list) return [];
  const pairs = list[0].replace(/\D/g, '').match(/../g) ?? [];
  if (new Set(pairs).size < pairs.length) return [];
  const message = 'each pair of numbers is taken as a row of two cells; put them under "liveCells" if they are places';
  return [{ message, span: { offset: list.index, length: list[0].length } }];
}

/** Gives nothing if the text is a world file after all, whether `isBlankWorld` or one with a mistake. */
function readOther({ text, json }: JsonText, tables: Tables, isBlankWorld: boolean): Reading | undefined {
  if (!json.root) return undefined;
  const root = new JsonNode(text, json.root);
  const members = root.type === 'object' ? root.children() : [];
  const own = root.type === 'array' ? root : named(members, OUR_KEYS);
  const firstRow = own?.firstChild();
  // A blank world has rows, or else it says that it is unbounded.
  if (own && isBlankWorld && (own.type === 'scalar' || firstRow || named(members, /^edges$/))) return undefined;
  const version = named(members, /^version$/)?.value;
  const hasForeignSettings = /^\d+\.\d*[1-9.]/.test(String(version)) || named(members, /^rule$/)?.type === 'object';
  // If the cells are spelled as a world file spells them, its reader's refusal stands.
  const mayBeOurs = own !== undefined && !hasForeignSettings;
  if (mayBeOurs && areOurLines(own, firstRow)) return undefined;
  const [shape, second] = shapesIn(root);
  const hasCellObjects = firstRow?.firstChild()?.type === 'object' || firstRow?.type === 'object';
  if (mayBeOurs && shape?.node.offset === own.offset && shape.kind === 'rows' && !hasCellObjects) return undefined;
  // A later version of the world file may have its cells in a new form, but not under a key such as "board".
  const hasForeignKey = !own && shape !== undefined && hasCellsKey(shape.node);
  if (Number(version) >= LATEST_VERSION + 1 && !hasForeignKey) return undefined;
  if (shape) return readShape(text, shape, second, tables);
  const likely = !own && members.find((member) => mayHoldCells(member));
  if (!likely) return undefined;
  const forms = 'rows such as [[0, 1], [1, 0]], or places such as [{"x": 1, "y": 0}]';
  throw new LifeError(
    `${quoted(likely.key)} may hold the cells, but not in a form that Life reads: ${forms}`,
    likely.span,
  );
}

function areOurLines(own: JsonNode, firstRow: JsonNode | undefined): boolean {
  if (own.type === 'scalar') return own.name !== 'cells' && !/x\s*=/.test(String(own.value));
  return typeof firstRow?.value === 'string' && !PLACE.test(firstRow.value);
}

/** Whether a world that has no other cells would be wrong to open as blank. Any list of numbers is enough. */
function mayHoldCells(member: JsonNode, depth = 1): boolean {
  const { name, type, value, excerpt } = member;
  if (depth > MAX_DEPTH || NOT_CELLS.test(name) || (name === 'seed' && type === 'scalar')) return false;
  // Cells may be packed into a string, as base64 or as more JSON.
  if (typeof value === 'string')
    return isLineOfCells(value) || (hasCellsKey(member) ? PACKED : /^\[\s*[[{]/).test(value);
  const list = hasCellsKey(member) ? /\[\s*[^\s\]]/ : /\[[^\]]{0,200}?(?:[[,:]\s*"?-?\d|true)|\[\s*"?-?\d/;
  return list.test(excerpt.text) || member.children().some((child) => mayHoldCells(child, depth + 1));
}

function readShape(text: string, shape: JsonShape, second: JsonShape | undefined, tables: Tables): Reading {
  const { span, key } = shape.node;
  const stated = statedAround(shape.node, tables);
  const decoded = at(span, () => decodeShape(shape, stated, tables));
  const { space, unfit } = at(span, () => spaceFor(decoded.world, stated));
  const inner = decoded.world;
  const world: World = {
    ...inner,
    name: stated.name ?? inner.name,
    author: stated.author ?? inner.author,
    description: stated.description ?? inner.description,
    rule: stated.rule ?? inner.rule,
    generation: stated.generation ?? inner.generation,
    space,
  };
  at(span, () => checkRuleFits(world.rule, space.edges));
  if (!isSound(world)) throw new LifeError('these cells have states that the rule beside them lacks', span);

  const source = key ? quoted(key) : 'the first';
  const choice = second
    ? `there is more than one pattern here, and only ${source} is read`
    : key && !hasCellsKey(shape.node) && `${source} is taken to hold the cells`;
  const messages = [
    choice,
    ...decoded.guesses,
    unfit && `the size of ${dimensions(unfit)} is ignored, since the cells do not fit it`,
    shape.kind === 'rows' && doubtAboutSize(inner.space, space),
  ];
  const guesses = messages.flatMap((message) => (message ? { message, span } : []));
  const warnings = shape.kind === 'rows' ? [...guesses, ...doubtAboutPairs(text, world)] : guesses;
  const file = { text, world, warnings, asides: ['its own keys and layout'] };
  const { edit } = decoded;
  return { ...file, edit: edit && checkedEdit(OTHER_JSON, file, ({ cells }) => edit(cells), tables) };
}

/** A width beside whole rows may be that of the program's window, in pixels. */
function doubtAboutSize(ofRows: Space, stated: Space): string | undefined {
  const [rows, world] = [areaOf(ofRows), areaOf(stated)];
  if (!rows || !world || (rows.width === world.width && rows.height === world.height)) return undefined;
  return `the size is taken as ${dimensions(world)}, though the rows make ${dimensions(rows)}`;
}

/** The stated size, if the cells fit it. Otherwise it is `unfit`, and they keep the space that their shape implies. */
function spaceFor(
  { space, cells }: World,
  { width, height, edges }: Stated,
): { space: Space; unfit?: Size | undefined } {
  if (edges === 'unbounded') return { space: { edges } };
  const size = width && height ? { width, height } : undefined;
  const fits = size && (!cells.bounds || holds({ edges: 'dead', ...size }, cells.bounds));
  const area = fits ? size : areaOf(space);
  const unfit = fits ? undefined : size;
  if (!area) return { space, unfit };
  const implied = hasSize(space.edges) ? space.edges : 'wrap';
  return { space: fits || edges ? spaceOf(edges ?? implied, area) : space, unfit };
}
