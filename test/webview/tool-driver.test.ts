import { expect, it } from 'vitest';
import { Navigator } from '../../src/webview/grid/navigator';
import { FILL } from '../../src/webview/tools/clicking';
import { LINE } from '../../src/webview/tools/drawing';
import { ToolDriver } from '../../src/webview/tools/tool-driver';
import { picture } from '../support/pictures';

/** A tool driver over a grid that only notes what it is asked. */
function driverOver(settings = {}, more = {}) {
  const done = [];
  const navigator = new Navigator();
  navigator.resize({ width: 400, height: 400 }, 1);
  navigator.adopt({ x: 2, y: 2, scale: 10 });
  const grid = {
    navigator,
    frame: { status: { settings: picture('.', settings), generation: 0 } },
    isEditable: true,
    brush: 1,
    labels: [],
    labelLayer: { labelAt: () => undefined },
    stateAt: () => 0,
    aim: () => undefined,
    navigate: (move) => move(navigator),
    paint: (runs) => done.push(runs.map(({ x, y }) => `${x} ${y}`).join()),
    edit: ({ kind }) => done.push(kind),
    ...more,
  };
  return { driver: new ToolDriver(grid), grid, done };
}

const spot = (x: number, y: number) => ({ cell: { x, y }, pixel: { x: 0, y: 0 }, isConstrained: false });

it('draws nothing towards a cell that the view has jumped to', () => {
  const { driver, done } = driverOver({ edges: 'unbounded' });
  driver.press(spot(0, 0), {});
  driver.drag([spot(1e10, 0), spot(1, 0)]);
  driver.release();
  expect(done).toEqual(['0 0,1 0']);
});

it('drops a drag when another tool is picked', () => {
  const { driver, done } = driverOver();
  driver.press(spot(0, 0), {});
  driver.tool = LINE;
  driver.release();
  expect(done).toEqual([]);
});

it('wraps the cursor round a torus, but not while it stretches a line', () => {
  const { driver, done } = driverOver({ width: 4, height: 4 });
  driver.tool = LINE;
  driver.nudge({ x: 3, y: 0 });
  driver.pressAtCursor();
  driver.nudge({ x: -8, y: 0 });
  driver.pressAtCursor();
  expect(done).toEqual(['1 2,0 2']);
});

it.each([
  ['read-only', { isEditable: false }, {}, []],
  ['too far out', { isTooFarToPaint: true }, {}, []],
  ['too far out, with a ghost', { isTooFarToPaint: true }, { pasting: {} }, ['place']],
  ['near', {}, {}, ['flood']],
])('fills or not when it is %s', (_, state, frame, expected) => {
  const { driver, grid, done } = driverOver({}, state);
  driver.tool = FILL;
  Object.assign(grid.frame, frame);
  driver.press(spot(0, 0), {});
  driver.release();
  expect(done).toEqual(expected);
});
