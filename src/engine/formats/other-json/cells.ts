// Reads the cells of each shape.
import type { Cells } from '../../cells/cells';
import { ScatterBuilder } from '../../cells/scatter-builder';
import { LifeError } from '../../errors';
import { contains, rectOf, type Point, type Size } from '../../geometry';
import { MAX_SIDE, checkCount } from '../../limits';
import { counted } from '../../phrases';
import type { Tables } from '../../rules/table';
import type { TextEdit } from '../../spans';
import { BLANK_PLANE, type World } from '../../world/world';
import { APGCODE } from '../apgcode';
import { LIFE_105, LIFE_106 } from '../lif';
import { CSV } from '../matrix/csv';
import { decodeMatrix, editMatrix, type Fields, type Matrix } from '../matrix/matrix';
import { PICTURE } from '../matrix/picture';
import { X_FIRST } from '../matrix/places';
import { PLAINTEXT } from '../plaintext';
import { RLE } from '../rle';
import type { Stated } from './settings';
import type { JsonShape } from './shapes';

export interface Decoded {
  /** As it is before the settings around it apply. */
  readonly world: World;
  readonly guesses: readonly string[];
  readonly edit?: (cells: Cells) => TextEdit[];
}

export function decodeShape(shape: JsonShape, stated: Stated, tables: Tables): Decoded {
  switch (shape.kind) {
    case 'rows':
      return /^col(?:umn)?s$/.test(shape.node.name) ? decodeColumns(shape.matrix) : decodeRows(shape.matrix, stated);
    case 'flat':
      return decodeFlat(shape.fields(), stated);
    case 'places': {
      const { places, guess } = shape.live();
      return { world: planeOf(places), guesses: guess ? [guess] : [] };
    }
    case 'pairs':
      return decodePairs([...shape.places()], stated);
    case 'text':
      return decodeText(shape.text, tables);
  }
}

function decodeRows(matrix: Matrix, { width, height }: Partial<Stated>): Decoded {
  const decoded = decodeMatrix(matrix);
  const { cells, size, warnings } = decoded;
  if (width !== height && size.width === height && size.height === width) {
    const turned = decodeColumns(matrix);
    return { ...turned, guesses: ['each list is taken as a column, to match the size', ...turned.guesses] };
  }
  return {
    world: { ...BLANK_PLANE, cells, ...(size.width > 0 && { space: { edges: 'wrap', ...size } }) },
    guesses: warnings.map(({ message }) => message),
    edit: (later) => editMatrix(matrix, decoded, later, ['0', '1']),
  };
}

function decodeColumns(matrix: Matrix): Decoded {
  const columns = [...matrix()];
  const height = columns[0]?.length ?? 0;
  if (columns.some(({ length }) => length !== height)) throw new LifeError('the columns of cells differ in length');
  const rows = Array.from({ length: height }, (_, y) => columns.flatMap((column) => column[y] ?? []));
  checkCount('columns', columns.length, MAX_SIDE);
  return decodeRows(() => rows, {});
}

function decodeFlat(fields: Fields, stated: Stated): Decoded {
  const { length } = fields;
  const width = stated.width ?? (stated.height ? length / stated.height : Math.sqrt(length));
  if (!Number.isInteger(width) || width * (stated.height ?? Math.floor(length / width)) !== length) {
    throw new LifeError(`this list has ${counted(length, 'cell')}, and no width and height beside it make that many`);
  }
  checkCount('columns', width, MAX_SIDE);
  const rows = Array.from({ length: length / width }, (_, y) => fields.slice(y * width, (y + 1) * width));
  const decoded = decodeRows(() => rows, {});
  if (stated.width ?? stated.height) return decoded;
  return {
    ...decoded,
    guesses: [`with no width, the cells are taken as a square of side ${width}`, ...decoded.guesses],
  };
}

function planeOf(places: Iterable<Point>): World {
  const builder = new ScatterBuilder();
  for (const { x, y } of places) builder.add(x, y, 1);
  return { ...BLANK_PLANE, cells: builder.build() };
}

function decodePairs(pairs: readonly Point[], { width, height }: Stated): Decoded {
  const world = planeOf(pairs);
  const { bounds } = world.cells;
  const fits = (size: Size): boolean => !bounds || contains(rectOf(size), bounds);
  if (width && height && !fits({ width, height }) && fits({ width: height, height: width })) {
    const guess = 'each pair of numbers is taken as a row and a column, to fit the size';
    return { world: planeOf(pairs.map(({ x, y }) => ({ x: y, y: x }))), guesses: [guess] };
  }
  return { world, guesses: [X_FIRST] };
}

function decodeText(text: string, tables: Tables): Decoded {
  const formats = [APGCODE, LIFE_106, CSV, PICTURE, LIFE_105, RLE, PLAINTEXT];
  const format = formats.find((known) => known.recognises(text));
  if (!format) throw new LifeError('this text is not a pattern in a known format');
  try {
    const { world, warnings } = format.read(text, tables);
    return { world, guesses: warnings.map(({ message }) => message) };
  } catch (error) {
    // Its position and its remedies are those of the text, and not of the file.
    throw error instanceof LifeError ? new LifeError(error.message) : error;
  }
}
