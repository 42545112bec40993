import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { samePoint } from '../../src/engine/geometry';
import { HEXAGONAL, MOORE } from '../../src/engine/rules/neighbourhood';
import { applyIntent } from '../../src/engine/world/intent';
import { FILL } from '../../src/webview/tools/clicking';
import { ERASER, LINE, PENCIL, RECTANGLE } from '../../src/webview/tools/drawing';
import { PAN } from '../../src/webview/tools/pan';
import { SELECT } from '../../src/webview/tools/select';
import { line } from '../../src/webview/tools/shapes';
import { draw, picture } from '../support/pictures';

/** Drags a tool through some cells of a picture, and says what it did. Column 0 is selected. */
function use(tool, rows: string, path: [number, number][], isConstrained = false, lattice = 'square') {
  const world = picture(rows);
  const done = [];
  const surface = {
    brush: 1,
    lattice,
    stateAt: (cell) => world.cells.stateAt(cell),
    isSelected: ({ x }) => x === 0,
    paint: (runs) => done.push(draw(applyIntent(world, { kind: 'paint', runs })).join(' ')),
    edit: (edit) => done.push(edit),
    pan: (...by) => done.push(by),
  };
  const [first, ...rest] = path.map(([x, y]) => ({ cell: { x, y }, pixel: { x: 10 * x, y: 10 * y }, isConstrained }));
  const drag = tool.start(first, surface);
  for (const spot of rest) drag.move(spot);
  drag.end();
  return done;
}

const BLANK = '..... ..... ..... .....';

it.each([MOORE, HEXAGONAL])(
  'draws a $lattice line with no gap, however far the pointer jumps',
  ({ lattice, offsets }) => {
    const coordinate = fc.integer({ min: -300, max: 300 });
    const point = fc.record({ x: coordinate, y: coordinate });
    fc.assert(
      fc.property(point, point, (from, to) => {
        const cells = line(from, to, lattice);
        expect([cells[0], cells.at(-1)]).toEqual([from, to]);
        const steps = cells.slice(1).map(({ x, y }, i) => ({ x: x - cells[i].x, y: y - cells[i].y }));
        expect(steps.filter((step) => !offsets.some((offset) => samePoint(offset, step)))).toEqual([]);
      }),
    );
  },
);

// prettier-ignore
it.each([
  [[0, 1], [4, 2], '..... OOOOO ..... .....'],
  [[2, 0], [1, 3], '..O.. ..O.. ..O.. ..O..'],
  [[0, 0], [2, 3], 'O.... .O... ..O.. ...O.'],
  [[4, 0], [2, 3], '....O ....O ....O ....O'],
])('holds a line of hexagons from %j to %j to one of their three directions, with Shift', (from, to, rows) => {
  expect(use(LINE, BLANK, [from, to], true, 'hexagonal')).toEqual([rows]);
});

// prettier-ignore
describe('in one edit', () => {
  it.each([
    ['the pencil follows the pointer', PENCIL, BLANK, [[0, 0], [3, 0], [3, 2]], false, 'OOOO. ...O. ...O. .....'],
    ['the pencil erases from a live cell', PENCIL, 'O.OOO', [[0, 0], [3, 0]], false, '....O'],
    ['the eraser erases from a dead one', ERASER, '.OOOO', [[0, 0], [2, 0]], false, '...OO'],
    ['a line joins its ends', LINE, BLANK, [[0, 3], [4, 3], [3, 0]], false, '...O. ..O.. .O... O....'],
    ['a line with Shift is level', LINE, BLANK, [[0, 1], [4, 2]], true, '..... OOOOO ..... .....'],
    ['a line with Shift is diagonal', LINE, BLANK, [[3, 3], [0, 1]], true, 'O.... .O... ..O.. ...O.'],
    ['a rectangle is an outline', RECTANGLE, BLANK, [[4, 3], [1, 1]], false, '..... .OOOO .O..O .OOOO'],
    ['a thin rectangle is solid', RECTANGLE, BLANK, [[0, 0], [1, 2]], false, 'OO... OO... OO... .....'],
    ['a rectangle with Shift is square', RECTANGLE, BLANK, [[2, 0], [0, 1]], true, 'OOO.. O.O.. OOO.. .....'],
    ['fill acts where it is let go', FILL, BLANK, [[0, 0], [1, 2]], false, { kind: 'flood', cell: { x: 1, y: 2 }, brush: 1 }],
    ['a drag selects', SELECT, BLANK, [[3, 2], [1, 1]], false, { kind: 'select', area: { x: 1, y: 1, width: 3, height: 2 } }],
    ['out and back selects one cell', SELECT, BLANK, [[1, 1], [2, 1], [1, 1]], false, { kind: 'select', area: { x: 1, y: 1, width: 1, height: 1 } }],
    ['a click deselects', SELECT, BLANK, [[1, 1], [1, 1]], false, { kind: 'select', area: undefined }],
    ['a drag from the selection moves it', SELECT, BLANK, [[0, 3], [4, 4], [2, 1]], false, { kind: 'move', by: { x: 2, y: -2 } }],
    ['panning moves the cells with the pointer', PAN, BLANK, [[1, 1], [3, 0]], false, [-20, 10]],
  ])('%s', (_, tool, rows, path, isConstrained, result) => {
    expect(use(tool, rows, path, isConstrained)).toEqual([result]);
  });
});
