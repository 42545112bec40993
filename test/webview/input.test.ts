import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt } from '../../src/engine/view/camera';
import { Navigator } from '../../src/webview/grid/navigator';
import { Stroke, line } from '../../src/webview/grid/stroke';
import { historyCommandOf } from '../../src/webview/history-keys';

describe('a stroke', () => {
  it('leaves no gap, however far the pointer jumps', () => {
    const coordinate = fc.integer({ min: -300, max: 300 });
    const point = fc.record({ x: coordinate, y: coordinate });
    fc.assert(
      fc.property(point, point, (from, to) => {
        const cells = line(from, to);
        expect([cells[0], cells.at(-1)]).toEqual([from, to]);
        const steps = cells.slice(1).map(({ x, y }, i) => Math.max(Math.abs(x - cells[i].x), Math.abs(y - cells[i].y)));
        expect(steps.filter((step) => step !== 1)).toEqual([]);
      }),
    );
  });

  it("erases only if it starts on the brush's own state", () => {
    const stateOver = (under?: number) => new Stroke({ x: 0, y: 0 }, 2, under).state;
    expect([0, 1, 2, undefined].map(stateOver)).toEqual([2, 2, 0, 2]);
  });

  it('lists a cell once, however often it is crossed', () => {
    const stroke = new Stroke({ x: 0, y: 0 }, 1, 0);
    for (const x of [2, 0, 2]) stroke.extend({ x, y: 0 });
    expect(stroke.runs.map(({ x }) => x)).toEqual([0, 1, 2]);
  });
});

describe('the view', () => {
  function onWorld() {
    const navigator = new Navigator();
    navigator.resize({ width: 816, height: 416 }, 1);
    navigator.track({ x: 0, y: 0, width: 80, height: 40 }, undefined, true);
    return navigator;
  }

  it('stays fitted through resizes until it is moved', () => {
    const navigator = onWorld();
    expect(navigator.camera).toEqual({ x: 40, y: 20, scale: 10 });
    navigator.resize({ width: 416, height: 416 }, 1);
    expect(navigator.camera.scale).toBe(5);
    navigator.pan(10, 0);
    navigator.resize({ width: 816, height: 416 }, 1);
    expect(navigator.camera).toEqual({ x: 42, y: 20, scale: 5 });
  });

  it('adds up small turns of the wheel, about the pointer', () => {
    const navigator = onWorld();
    const pixel = { x: 203, y: 103 };
    const cell = cellAt(navigator.layout, pixel);
    for (let turn = 0; turn < 100; turn++) navigator.zoomBy(2 ** 0.01, pixel);
    expect([navigator.camera.scale, cellAt(navigator.layout, pixel)]).toEqual([20, cell]);
  });

  it('cannot lose a bounded world', () => {
    const navigator = onWorld();
    navigator.pan(1e6, -1e6);
    navigator.zoomBy(1e-9, { x: 408, y: 208 });
    expect(navigator.camera).toEqual({ x: 80, y: 0, scale: 1 });
  });
});

it.each([
  [{ key: 'z', ctrlKey: true }, false, 'undo'],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, false, 'redo'],
  [{ key: 'y', ctrlKey: true }, false, 'redo'],
  [{ key: 's', metaKey: true }, true, 'save'],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, false, 'undo'],
  [{ key: 'z', code: 'KeyW', ctrlKey: true }, false, 'undo'],
  [{ key: 'w', code: 'KeyZ', ctrlKey: true }, false, undefined],
  [{ key: 'z', ctrlKey: true }, true, undefined],
  [{ key: 'S', ctrlKey: true, shiftKey: true }, false, undefined],
  [{ key: 's', ctrlKey: true, altKey: true }, false, undefined],
  [{ key: 's' }, false, undefined],
])('takes %j, on a Mac %s, as %s', (keys, isMac, command) => {
  const none = { code: '', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
  expect(historyCommandOf({ ...none, ...keys }, isMac)).toBe(command);
});
