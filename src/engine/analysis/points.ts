// Small patterns as lists of cells, which is the easiest form to turn, shift and compare.
import { CellsBuilder } from '../cells/builder';
import type { Cells } from '../cells/cells';
import { forEachRun } from '../cells/runs';
import { modulo, type Point } from '../geometry';
import type { Space } from '../world/world';

export function pointsOf(cells: Cells): Point[] {
  const points: Point[] = [];
  forEachRun(cells, (x, y, length) => {
    for (let at = x; at < x + length; at++) points.push({ x: at, y });
  });
  return points;
}

export function cellsAt(points: Iterable<Point>): Cells {
  const builder = new CellsBuilder();
  for (const { x, y } of points) builder.fill(x, y, 1, 1);
  return builder.build();
}

/** The top-left corner of the box around some cells. */
export function cornerOf(points: readonly Point[]): Point {
  return points.reduce((corner, { x, y }) => ({ x: Math.min(corner.x, x), y: Math.min(corner.y, y) }), {
    x: Infinity,
    y: Infinity,
  });
}

export function offset(points: readonly Point[], dx: number, dy: number): Point[] {
  return points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

/** Joins up an object that lies across a torus's seams, by cutting the torus at its widest gaps instead. */
export function unwrapped(points: readonly Point[], space: Space): readonly Point[] {
  if (space.edges !== 'wrap') return points;
  const left = startAfterWidestGap(
    points.map(({ x }) => x),
    space.width,
  );
  const top = startAfterWidestGap(
    points.map(({ y }) => y),
    space.height,
  );
  return points.map(({ x, y }) => ({ x: x < left ? x + space.width : x, y: y < top ? y + space.height : y }));
}

function startAfterWidestGap(coordinates: readonly number[], side: number): number {
  const used = [...new Set(coordinates)].sort((a, b) => a - b);
  const gaps = used.map((coordinate, at) => modulo(coordinate - (used.at(at - 1) ?? 0) - 1, side));
  return used[gaps.indexOf(Math.max(...gaps))] ?? 0;
}
