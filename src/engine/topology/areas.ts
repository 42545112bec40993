// Fitting rectangles into a world. Along an axis that wraps, one may run past the end, and then goes on at the start.
import { LifeError } from '../errors';
import { clamp, hasPoint, intersection, modulo, type Point, type Rect, type Size } from '../geometry';
import { MAX_COORDINATE } from '../limits';
import { dimensions } from '../phrases';
import { topologyOf, type Space } from './space';
import { isEndless, type Axis } from './topology';

/** The part of a rectangle that has been dragged out which is in the world. */
export function clipped(area: Rect, space: Space): Rect | undefined {
  const { x, y } = topologyOf(space);
  const start = (axis: Axis): number => (isEndless(axis) ? -MAX_COORDINATE : 0);
  const length = (axis: Axis): number => (isEndless(axis) ? 2 * MAX_COORDINATE - 1 : axis.length);
  return intersection(area, { x: start(x), y: start(y), width: length(x), height: length(y) });
}

export function covers(area: Rect, space: Space, cell: Point): boolean {
  const pieces = topologyOf(space).piecesOf(area);
  return pieces.some((piece) => hasPoint(piece, cell));
}

export function fitsIn({ width, height }: Size, space: Space): boolean {
  const { x, y } = topologyOf(space);
  return width <= x.length && height <= y.length;
}

export function checkFits(size: Size, space: Space): void {
  if (fitsIn(size, space)) return;
  const { x, y } = topologyOf(space);
  const room = { width: x.length, height: y.length };
  throw new LifeError(`${dimensions(size)} cells do not fit in this world, which is ${dimensions(room)}`);
}

/** Brings an area's corner into the world: round an axis that wraps, or back from an edge so that nothing is cut off. */
export function broughtInside(area: Rect, space: Space): Rect {
  const { x, y } = topologyOf(space);
  const along = (axis: Axis, start: number, length: number): number =>
    axis.wraps ? modulo(start, axis.length) : heldBack(axis, start, length);
  return { ...area, x: along(x, area.x, area.width), y: along(y, area.y, area.height) };
}

/** The cell of the world that looks nearest to a point. On a torus, `land` would give one on the far side. */
export function nearestCell(point: Point, space: Space): Point {
  const { x, y } = topologyOf(space);
  return { x: heldBack(x, point.x, 1), y: heldBack(y, point.y, 1) };
}

export function centredOn(cell: Point, { width, height }: Size, space: Space): Rect {
  const { x, y } = nearestCell(cell, space);
  return broughtInside({ x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height }, space);
}

function heldBack(axis: Axis, start: number, length: number): number {
  return isEndless(axis) ? start : clamp(start, 0, Math.max(axis.length - length, 0));
}
