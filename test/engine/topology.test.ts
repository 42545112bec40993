import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { broughtInside, centredOn, clipped, covers, fitsIn, nearestCell } from '../../src/engine/topology/areas';
import { COMMON_EDGES, hasSize } from '../../src/engine/topology/edges';
import { changedSpace, describeSpace, topologyOf } from '../../src/engine/topology/space';
import { ENDLESS, StraightTopology } from '../../src/engine/topology/topology';

const side = fc.integer({ min: 1, max: 9 });
const place = fc.integer({ min: -30, max: 30 });
const points = fc.record({ x: place, y: place });
const rects = fc.record({ x: place, y: place, width: side, height: side });
const spaces = fc
  .record({ edges: fc.constantFrom(...COMMON_EDGES), width: side, height: side })
  .map(({ edges, ...size }) => (hasSize(edges) ? { edges, ...size } : { edges }));
const axes = fc.oneof(fc.constant(ENDLESS), fc.record({ length: side, wraps: fc.boolean() }));
/** Those of every kind of edge, and those whose two axes differ. */
const topologies = fc.oneof(
  spaces.map(topologyOf),
  fc.tuple(axes, axes).map(([x, y]) => new StraightTopology(x, y)),
);

const always = (...args) => fc.assert(fc.property(...args), { numRuns: 4 * fc.readConfigureGlobal().numRuns });
const isOn = ({ length }, place) => length === Infinity || (place >= 0 && place < length);
const isIn = (topology, { x, y }) => isOn(topology.x, x) && isOn(topology.y, y);
const cellsOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

describe('a point', () => {
  it.each([
    ['wrap', { x: 3, y: 0 }],
    ['dead', undefined],
    ['unbounded', { x: -1, y: 3 }],
  ])('past a corner with %s edges lands on %j', (edges, cell) => {
    expect(topologyOf({ edges, width: 4, height: 3 }).land({ x: -1, y: 3 })).toEqual(cell);
  });

  it('stays where it is if it is in the world, and otherwise lands in the world or nowhere', () =>
    always(topologies, points, (topology, point) => {
      const cell = topology.land(point);
      if (isIn(topology, point)) expect(cell).toEqual(point);
      else expect(cell === undefined || isIn(topology, cell)).toBe(true);
    }));

  it('lands in the same place after a lap of an axis that wraps', () =>
    always(topologies, points, (topology, { x, y }) => {
      const lap = ({ length, wraps }) => (wraps ? length : 0);
      expect(topology.land({ x: x + lap(topology.x), y: y - lap(topology.y) })).toEqual(topology.land({ x, y }));
    }));

  it('is a neighbour of each of its neighbours', () =>
    always(topologies, points, (topology, point) => {
      const around = ({ x, y }) =>
        cellsOf({ x: x - 1, y: y - 1, width: 3, height: 3 }).flatMap((near) => topology.land(near) ?? []);
      const along = ({ length }, place) => Math.abs(place) % length;
      const cell = { x: along(topology.x, point.x), y: along(topology.y, point.y) };
      for (const neighbour of around(cell)) expect(around(neighbour)).toContainEqual(cell);
    }));

  it('has a nearest cell, which is not across a seam', () =>
    always(spaces, points, (space, point) => {
      const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
      const cells = cellsOf(topologyOf(space).area ?? { ...point, width: 1, height: 1 });
      expect(nearestCell(point, space)).toEqual(cells.sort((a, b) => distance(a) - distance(b))[0]);
    }));
});

describe('a rectangle', () => {
  it('has pieces that hold each of its cells once, where that cell lands', () =>
    always(topologies, rects, (topology, rect) => {
      const start = ({ length, wraps }, place) => (wraps ? Math.abs(place) % length : place % 10);
      const area = {
        x: start(topology.x, rect.x),
        y: start(topology.y, rect.y),
        width: Math.min(rect.width, topology.x.length),
        height: Math.min(rect.height, topology.y.length),
      };
      const entry = (cell, from, corner) => `${from.x - corner.x},${from.y - corner.y} is at ${cell.x},${cell.y}`;
      const found = topology
        .piecesOf(area)
        .flatMap((piece) => cellsOf(piece).map((cell) => entry(cell, cell, piece.corner)));
      const landed = cellsOf(area).flatMap((point) => {
        const cell = topology.land(point);
        return cell ? entry(cell, point, area) : [];
      });
      expect(found.sort()).toEqual(landed.sort());
    }));

  it('that fits loses no cell once it is brought inside, and is then left alone', () =>
    always(spaces, rects, (space, rect) => {
      fc.pre(fitsIn(rect, space));
      const area = broughtInside(rect, space);
      expect(topologyOf(space).piecesOf(area).flatMap(cellsOf)).toHaveLength(rect.width * rect.height);
      expect(broughtInside(area, space)).toEqual(area);
    }));

  it('that fits covers the cell that it is centred on', () =>
    always(spaces, rects, (space, rect) => {
      fc.pre(fitsIn(rect, space));
      expect(covers(centredOn(rect, rect, space), space, nearestCell(rect, space))).toBe(true);
    }));

  it('is clipped to the cells that are in the world, without wrapping', () =>
    always(spaces, rects, (space, rect) => {
      const area = { ...rect, x: rect.x % 8 || 0, y: rect.y % 8 || 0 };
      const kept = clipped(area, space);
      expect(kept ? cellsOf(kept) : []).toEqual(cellsOf(area).filter((cell) => isIn(topologyOf(space), cell)));
    }));
});

it.each([
  [{ edges: 'wrap', width: 9, height: 9 }, '4 × 3, wrapping edges'],
  [{ edges: 'dead', width: 9, height: 9 }, '4 × 3, dead edges'],
  [{ edges: 'unbounded' }, '4 × 3, wrapping edges'],
])('gives %j a size', (space, description) => {
  expect(describeSpace(changedSpace(space, { size: { width: 4, height: 3 } }))).toBe(description);
});
