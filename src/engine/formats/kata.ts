// The JSON of the C# Game of Life kata. The world file's reader takes it as one more spelling.
import { LifeError } from '../errors';
import { MAX_FILE_BYTES, MAX_SIDE, TooLargeFor } from '../limits';
import { dimensions, grouped } from '../phrases';
import { DEFAULT_SIDE, type World } from '../world/world';
import type { WritableFormat } from './format';
import { checkWritable } from './text';
import { WORLD_FILE } from './world-file';
import { encodeRows } from './world-file/rows';
import { standardBox } from './world-file/write';

/** That of `"Dead", `, the shorter. */
const LEAST_CELL_BYTES = 8;

export const KATA: WritableFormat = {
  id: 'kata',
  title: 'Kata JSON',
  extensions: ['.kata.json'],
  lacks: ['colours', 'states', 'rule', 'edges', 'position', 'generation', 'seed', 'credits', 'labels'],
  edges: 'wrap',
  recognises: (text) => WORLD_FILE.recognises(text) && /"InitialCellStates"\s*:/i.test(text),
  read: (text) => WORLD_FILE.read(text),
  write,
};

/** An unbounded world becomes the box around its live cells. */
function write(world: World): string {
  const whole = standardBox(world);
  const box = whole.width > 0 ? whole : { ...whole, width: DEFAULT_SIDE, height: DEFAULT_SIDE };
  if (box.width * box.height * LEAST_CELL_BYTES > MAX_FILE_BYTES) {
    throw new TooLargeFor(KATA.title, `a picture of ${dimensions(box)}`);
  }
  if (Math.max(box.width, box.height) > MAX_SIDE) {
    throw new LifeError(`the pattern is ${dimensions(box)}, and the limit for a side is ${grouped(MAX_SIDE)}`);
  }
  const rows = encodeRows(world.cells, world.rule, box).map((row) =>
    Array.from(row, (symbol) => (symbol === '.' ? '"Dead"' : '"Alive"')).join(', '),
  );
  return checkWritable(`{
  "Dimension": {
    "RowCount": ${box.height},
    "ColumnCount": ${box.width}
  },
  "InitialCellStates": [
    [${rows.join('],\n    [')}]
  ]
}
`);
}
