import { expect, it } from 'vitest';
import { Navigator } from '../../src/webview/grid/navigator';
import { FILL } from '../../src/webview/tools/clicking';
import { LINE } from '../../src/webview/tools/drawing';
import { Hand } from '../../src/webview/tools/hand';
import { picture } from '../support/pictures';

/** A hand over a grid that only notes what it is asked. */
function handOver(settings = {}, more = {}) {
  const done = [];
  const navigator = new Navigator();
  navigator.resize({ width: 400, height: 400 }, 1);
  navigator.adopt({ x: 2, y: 2, scale: 10 });
  const grid = {
    navigator,
    frame: { status: { settings: picture('.', settings), generation: 0 } },
    isEditable: true,
    brush: 1,
    stateAt: () => 0,
    aim: () => undefined,
    navigate: (move) => move(navigator),
    paint: (runs) => done.push(runs.map(({ x, y }) => `${x} ${y}`).join()),
    edit: ({ kind }) => done.push(kind),
    ...more,
  };
  return { hand: new Hand(grid), grid, done };
}

const spot = (x: number, y: number) => ({ cell: { x, y }, pixel: { x: 0, y: 0 }, isConstrained: false });

it('draws nothing towards a cell that the view has jumped to', () => {
  const { hand, done } = handOver({ edges: 'unbounded' });
  hand.press(spot(0, 0), {});
  hand.drag([spot(1e10, 0), spot(1, 0)]);
  hand.release();
  expect(done).toEqual(['0 0,1 0']);
});

it('drops a drag when another tool is picked', () => {
  const { hand, done } = handOver();
  hand.press(spot(0, 0), {});
  hand.tool = LINE;
  hand.release();
  expect(done).toEqual([]);
});

it('wraps the cursor round a torus, but not while it stretches a line', () => {
  const { hand, done } = handOver({ width: 4, height: 4 });
  hand.tool = LINE;
  hand.nudge({ x: 3, y: 0 });
  hand.pressAtCursor();
  hand.nudge({ x: -8, y: 0 });
  hand.pressAtCursor();
  expect(done).toEqual(['1 2,0 2']);
});

it.each([
  ['read-only', { isEditable: false }, {}, []],
  ['too far out', { isTooFarToPaint: true }, {}, []],
  ['too far out, with a ghost', { isTooFarToPaint: true }, { pasting: {} }, ['place']],
  ['near', {}, {}, ['flood']],
])('fills or not when it is %s', (_, state, frame, expected) => {
  const { hand, grid, done } = handOver({}, state);
  hand.tool = FILL;
  Object.assign(grid.frame, frame);
  hand.press(spot(0, 0), {});
  hand.release();
  expect(done).toEqual(expected);
});
